/** Writes the trace of a Java program to standard error. `trace.rs` tells the format. */
class QuadrilleRecorder {
    static final long[] times = new long[QUADRILLE_PROBES];
    static final Object[] values = new Object[QUADRILLE_PROBES];
    static final java.io.FileInputStream standardOutput = new java.io.FileInputStream(java.io.FileDescriptor.out);
    static long time, outputs;

    static void write(int probe) {
        if (times[probe] == 0) return;
        Object value = values[probe];
        java.lang.StringBuilder line = new java.lang.StringBuilder("\n@trace ");
        line.append(times[probe]).append(' ').append(probe).append(' ');
        if (value instanceof java.lang.Number || value instanceof Boolean) line.append(value);
        if (value instanceof String || value instanceof Character) {
            line.append(value instanceof String ? 's' : 'c');
            String text = value.toString();
            text = text.substring(0, Math.min(text.length(), 41));
            for (byte part : text.getBytes(java.nio.charset.StandardCharsets.UTF_8)) {
                line.append(Integer.toHexString(256 | part & 255).substring(1));
            }
        }
        System.err.print(line.append('\n'));
        times[probe] = 0;
    }

    static void flush() {
        for (int probe = 0; probe < times.length; probe++) write(probe);
    }

    static <T> T quadrille_value(int probe, T value) {
        times[probe] = ++time;
        values[probe] = value;
        if (time <= QUADRILLE_FULL_EVENTS) write(probe);
        if (time == QUADRILLE_LAST_EVENT) {
            flush();
            System.exit(0);
        }
        return value;
    }

    static boolean quadrille_value(int probe, boolean value) { return quadrille_value(probe, (Boolean) value); }
    static byte quadrille_value(int probe, byte value) { return quadrille_value(probe, (Byte) value); }
    static char quadrille_value(int probe, char value) { return quadrille_value(probe, (Character) value); }
    static short quadrille_value(int probe, short value) { return quadrille_value(probe, (Short) value); }
    static int quadrille_value(int probe, int value) { return quadrille_value(probe, (Integer) value); }
    static long quadrille_value(int probe, long value) { return quadrille_value(probe, (Long) value); }
    static float quadrille_value(int probe, float value) { return quadrille_value(probe, (Float) value); }
    static double quadrille_value(int probe, double value) { return quadrille_value(probe, (Double) value); }

    static void quadrille_mark(int probe) {
        quadrille_value(probe, (Object) null);
    }

    static boolean quadrille_test(int probe, int holds) {
        return quadrille_value(probe, holds) == 1;
    }

    static void quadrille_output(int probe) {
        if (++outputs > QUADRILLE_OUTPUTS) return;
        System.out.flush();
        try {
            quadrille_value(probe, standardOutput.getChannel().position());
        } catch (java.io.IOException unknownPosition) {
            quadrille_mark(probe);
        }
        flush();
    }
}

// Stubs for the usual classes that reach files or start processes. As on a judge, no file can be
// read and every command fails. What is written to a file is dropped.

class q_own_File extends java.io.File {
    // Java takes no path with a zero character, so every operation on it fails.
    q_own_File(java.lang.Object... path) { super("\0"); }
    public java.io.File getAbsoluteFile() { return this; }
    public java.io.File getParentFile() { return this; }
}

class q_own_FileWriter extends java.io.OutputStreamWriter {
    q_own_FileWriter(java.lang.Object file, java.lang.Object... options) throws java.io.IOException {
        super(new q_own_FileOutputStream(file));
    }
}

class q_own_FileOutputStream extends java.io.OutputStream {
    private final java.io.OutputStream target;

    q_own_FileOutputStream(java.io.FileDescriptor stream) { target = new java.io.FileOutputStream(stream); }
    q_own_FileOutputStream(java.lang.Object file, boolean... appends) throws java.io.FileNotFoundException {
        target = file instanceof java.io.FileDescriptor
            ? new java.io.FileOutputStream((java.io.FileDescriptor) file)
            : new java.io.FileOutputStream("NULL_DEVICE");
    }
    public void write(int value) throws java.io.IOException { target.write(value); }
    public void write(byte[] bytes, int start, int length) throws java.io.IOException { target.write(bytes, start, length); }
    public void close() throws java.io.IOException { target.close(); }
}

class q_own_PrintWriter extends java.io.PrintWriter {
    q_own_PrintWriter(java.io.OutputStream stream) { super(stream); }
    q_own_PrintWriter(java.io.OutputStream stream, boolean flushes) { super(stream, flushes); }
    q_own_PrintWriter(java.io.Writer writer) { super(writer); }
    q_own_PrintWriter(java.io.Writer writer, boolean flushes) { super(writer, flushes); }
    q_own_PrintWriter(java.lang.Comparable<?> file, java.lang.Object... encoding) throws java.io.FileNotFoundException { super("NULL_DEVICE"); }
}

class q_own_PrintStream extends java.io.PrintStream {
    q_own_PrintStream(java.io.OutputStream stream) { super(stream); }
    q_own_PrintStream(java.io.OutputStream stream, boolean flushes) { super(stream, flushes); }
    q_own_PrintStream(java.io.OutputStream stream, boolean flushes, java.lang.String encoding) throws java.io.UnsupportedEncodingException { super(stream, flushes, encoding); }
    q_own_PrintStream(java.lang.Comparable<?> file, java.lang.Object... encoding) throws java.io.FileNotFoundException { super("NULL_DEVICE"); }
}

class q_own_Runtime {
    static q_own_Runtime getRuntime() { return new q_own_Runtime(); }
    q_own_Process exec(java.lang.Object command) throws java.io.IOException { return new q_own_Process(); }
    long totalMemory() { return java.lang.Runtime.getRuntime().totalMemory(); }
    long freeMemory() { return java.lang.Runtime.getRuntime().freeMemory(); }
}

class q_own_ProcessBuilder {
    q_own_ProcessBuilder(java.lang.Object... command) {}
    q_own_ProcessBuilder inheritIO() { return this; }
    q_own_Process start() throws java.io.IOException { return new q_own_Process(); }
}

class q_own_Process {
    int waitFor() throws java.lang.InterruptedException { return 1; }
}

package quadrille;

import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.*;
import javax.tools.*;

/**
 * The fork server's harness for Java; mod.rs describes the protocol. It does not fork. Each run
 * loads the program's classes with a new class loader, which resets their static fields.
 *
 * <p>It also takes the request {@code compile FOLDER FILE}, which is quick once the compiler has
 * been loaded. It needs only Java 8.
 */
public final class QuadrilleHarness {
    private static final int SLOTS = 1 << 14;
    private static final boolean[] ON = new boolean[SLOTS], HITS = new boolean[SLOTS];
    private static final ThreadGroup GROUP = new ThreadGroup("program");
    private static final ThreadMXBean CLOCKS = ManagementFactory.getThreadMXBean();
    private static volatile boolean isStopped, hasCrashed;
    private static StandardJavaFileManager files;
    private static long grace = 400000;

    public static int edit;

    private QuadrilleHarness() {}

    /** Ends a run from within. It has no stack trace, which would be slow to make. */
    private static final class End extends Error {
        private static final long serialVersionUID = 1;

        End() {
            super(null, null, false, false);
        }
    }

    private static final class Loader extends ClassLoader {
        private final File folder;

        Loader(String folder) {
            // The class path holds the original program, which must stay out of sight.
            super(getSystemClassLoader().getParent());
            this.folder = new File(folder);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(QuadrilleHarness.class.getName())) return QuadrilleHarness.class;
            try {
                byte[] code = Files.readAllBytes(new File(folder, name.replace('.', '/') + ".class").toPath());
                return defineClass(name, code, 0, code.length);
            } catch (IOException missing) {
                throw new ClassNotFoundException(name, missing);
            }
        }
    }

    /** Whether the current edit changes this slot. */
    public static boolean at(int slot) {
        if (isStopped) throw new End();
        HITS[slot] = true;
        return ON[slot];
    }

    /** Stands in for {@code System.exit}. */
    public static void exit(int status) {
        hasCrashed |= status != 0;
        throw new End();
    }

    public static void main(String[] arguments) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream replies = System.out;
        for (String request; (request = requests.readLine()) != null; ) {
            String[] fields = request.split("\t");
            String reply = fields[0].equals("run") ? run(arguments[0], fields) : compile(fields[1], fields[2]);
            replies.println(reply);
            if (reply.startsWith("stuck")) break;
        }
        Runtime.getRuntime().halt(0);
    }

    /** Writes the compiler's errors to {@code .output}. */
    private static String compile(String folder, String file) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (files == null) files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        String flags = "-proc:none -nowarn -Xmaxerrs 99999 -XDstringConcat=inline -XDshould-stop.ifError=FLOW";
        List<String> options = new ArrayList<>(Arrays.asList(flags.split(" ")));
        options.addAll(Arrays.asList("-d", folder));
        try (PrintWriter messages = new PrintWriter(".output", "UTF-8")) {
            // The full text of an error is slow to make.
            DiagnosticListener<JavaFileObject> listener = error -> {
                if (error.getKind() != Diagnostic.Kind.ERROR) return;
                messages.println(file + ":" + error.getLineNumber() + ": error: " + error.getCode());
            };
            Iterable<? extends JavaFileObject> sources = files.getJavaFileObjects(new File(folder, file));
            return compiler.getTask(messages, files, listener, options, null, sources).call() ? "ok 0" : "crash 0";
        } catch (RuntimeException | StackOverflowError failure) {
            return "crash 0";
        }
    }

    private static String run(String mainClass, String[] fields) throws Exception {
        String[] numbers = fields[4].split(" ");
        Arrays.fill(ON, false);
        Arrays.fill(HITS, false);
        edit = Integer.parseInt(numbers[0]);
        for (int at = 1; at < numbers.length; at++) ON[Integer.parseInt(numbers[at])] = true;
        isStopped = hasCrashed = false;
        try (InputStream input = new BufferedInputStream(new FileInputStream(".input"));
                OutputStream file = new FileOutputStream(".output");
                PrintStream output = new PrintStream(new BufferedOutputStream(file), false, "UTF-8")) {
            System.setIn(input);
            System.setOut(output);
            long[] used = {0};
            Runnable program = () -> {
                start(new Loader(fields[1]), mainClass);
                used[0] = CLOCKS.getCurrentThreadCpuTime() / 1000;
            };
            new Thread(GROUP, program, "main", 64 << 20).start();
            // The first runs get extra time, since they also load the library's classes.
            long limit = Long.parseLong(fields[2]) + grace;
            grace /= 2;
            StringBuilder found = new StringBuilder();
            String ending = await(limit, found);
            if (fields[3].equals("1")) {
                found.setLength(0);
                for (int slot = 0; slot < SLOTS; slot++) if (HITS[slot]) found.append(' ').append(slot);
            }
            return ending + " " + (isStopped ? limit : used[0]) + found;
        }
    }

    private static void start(ClassLoader loader, String mainClass) {
        try {
            Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            hasCrashed |= !(thrown.getCause() instanceof End);
        } catch (ReflectiveOperationException | Error failure) {
            hasCrashed = true;
        }
    }

    /** Waits for all the program's threads. If one has to be stopped, tells the lines of its stack. */
    private static String await(long microseconds, StringBuilder lines) throws InterruptedException {
        long start = System.nanoTime();
        for (Thread[] first = new Thread[1]; GROUP.enumerate(first) > 0; ) {
            Thread thread = first[0];
            thread.join(2);
            boolean isOverdue = (System.nanoTime() - start) / 1000 > 10 * microseconds + 1000000;
            if (!isOverdue && CLOCKS.getThreadCpuTime(idOf(thread)) / 1000 <= microseconds) continue;
            for (StackTraceElement frame : thread.getStackTrace()) {
                boolean isOwn = !frame.getClassName().matches("(java|jdk|sun|quadrille)\\..*");
                if (isOwn && frame.getLineNumber() > 0) lines.append(' ').append(frame.getLineNumber());
            }
            isStopped = true;
            thread.join(10);
            if (thread.isAlive()) interruptHard(thread);
            thread.join(200);
            return GROUP.activeCount() > 0 ? "stuck" : "timeout";
        }
        return hasCrashed ? "crash" : "ok";
    }

    @SuppressWarnings("deprecation") // Its successor is newer than Java 8.
    private static long idOf(Thread thread) {
        return thread.getId();
    }

    /** {@code Thread.stop} works up to Java 19. After that, the server has to be started again. */
    private static void interruptHard(Thread thread) {
        try {
            Thread.class.getMethod("stop").invoke(thread);
        } catch (ReflectiveOperationException unsupported) {
            thread.interrupt();
        }
    }
}

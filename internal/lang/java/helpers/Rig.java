package gridlab;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StringWriter;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles and runs a program many times in one virtual machine. Its arguments are the file and the
 * class with main. It takes the requests that server.go describes, and also "compile".
 */
public final class Rig {
    private static final int WATCH_LOOPS = -1;
    private static final int MAX_OUTPUT = 4 << 20;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager FILES = COMPILER.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    private static final BitSet PASSED = new BitSet();

    /** The change that the program is to run. */
    public static int gridlab_change;

    private static volatile String ending;
    private static volatile long nanoseconds;

    private Rig() {}

    /** Notes the marks that are passed after 0.4 s, and tells whether the program must stop. */
    public static boolean gridlab_mark(int mark) {
        if (gridlab_change == WATCH_LOOPS && nanoseconds > 400_000_000L) PASSED.set(mark);
        return ending != null;
    }

    /** Stands for System.exit. */
    public static void gridlab_exit(int status) {
        end(status == 0 ? "ok" : "crash");
        throw new Error();
    }

    private static synchronized void end(String how) {
        if (ending == null) ending = how;
    }

    /** Serves the requests on standard input. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream answers = System.out;
        for (String request; (request = requests.readLine()) != null; ) {
            String[] words = request.split(" ");
            ending = null;
            nanoseconds = 0;
            if (request.equals("compile")) {
                compile(arguments[0]);
            } else {
                gridlab_change = Integer.parseInt(words[0]);
                run(arguments[1], Long.parseLong(words[1]) * 1_000_000L, words[2]);
            }
            answers.println("gridlab " + ending + " " + nanoseconds / 1000);
        }
    }

    private static void compile(String file) throws IOException {
        List<String> options = Arrays.asList("-d", ".", "-nowarn", "-proc:none", "-g:none", "-Xmaxerrs", "9999", "-XDstringConcat=inline");
        StringWriter messages = new StringWriter();
        end(COMPILER.getTask(messages, FILES, null, options, null, FILES.getJavaFileObjects(file)).call() ? "ok" : "crash");
        Files.write(Paths.get("output"), messages.toString().getBytes(StandardCharsets.UTF_8));
    }

    private static void run(String mainClass, long limit, String input) throws IOException, InterruptedException {
        boolean watching = gridlab_change == WATCH_LOOPS;
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(Files.readAllBytes(Paths.get(input))));
        System.setOut(new PrintStream(new OutputStream() {
            @Override
            public void write(int b) {
                if (output.size() > MAX_OUTPUT) gridlab_exit(1);
                if (!watching) output.write(b);
            }
        }));
        // A loader of its own gives each run new static fields.
        try (URLClassLoader loader = new URLClassLoader(new URL[] {new File(".").toURI().toURL()})) {
            Thread program = new Thread(() -> callMain(loader, mainClass));
            program.start();
            for (program.join(2); program.isAlive() && ending == null; program.join(2)) {
                nanoseconds = Math.max(nanoseconds, workOf(program));
                if (nanoseconds > (watching ? 800_000_000L : limit)) end("timeout");
            }
            program.join(5000);
            if (program.isAlive()) Runtime.getRuntime().halt(1); // it is in a loop that has no mark
        }
        if (ending.equals("ok")) Files.write(Paths.get("output"), output.toByteArray());
        if (watching && ending.equals("timeout")) {
            Files.write(Paths.get("marks"), PASSED.toString().replaceAll("\\D", " ").getBytes(StandardCharsets.UTF_8));
        }
    }

    @SuppressWarnings("deprecation") // threadId needs Java 19
    private static long workOf(Thread thread) {
        return THREADS.getThreadCpuTime(thread.getId());
    }

    /** Since Java 25, main need not be public or static, or take arguments. */
    private static Method mainOf(Class<?> type) throws NoSuchMethodException {
        try {
            return type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            return type.getDeclaredMethod("main");
        }
    }

    private static void callMain(ClassLoader loader, String mainClass) {
        try {
            Class<?> type = loader.loadClass(mainClass);
            Method main = mainOf(type);
            main.setAccessible(true);
            Object self = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                self = constructor.newInstance();
            }
            main.invoke(self, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
            end("ok");
        } catch (ReflectiveOperationException | LinkageError failure) {
            end("crash");
        } finally {
            end("crash");
            nanoseconds = THREADS.getCurrentThreadCpuTime();
        }
    }
}

package gridlab;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What the rewritten program calls. It only looks, and sends events. */
public final class Probe extends Cells {
    private static final int MAX_DEPTH = 100_000;
    private static final long DESCRIBED = Long.parseLong(System.getenv("GRIDLAB_DESCRIBED"));
    private static final long LIMIT = Long.parseLong(System.getenv("GRIDLAB_STEPS"));
    private static final boolean TIMED = "1".equals(System.getenv("GRIDLAB_TIMED"));
    private static final long DEADLINE = System.nanoTime() + 2_000_000_000L;
    private static final List<Class<?>> CLASSES = new ArrayList<>();
    private static final Variables STATICS = new Variables(true);

    /** Whether the program ever looks at the characters of a string. */
    static boolean spells;
    private static long[] counts = new long[1];
    private static long[] times = new long[1];
    private static long lastTime;
    private static long steps;
    private static int lastLine;
    /** The innermost call that an exception has ended, until something survives it. */
    private static Frame failed;
    /** The innermost call that the tape knows of. */
    private static Frame told = frame;
    private static Thread starting;
    private static String ending = "";
    private static String cause = "";

    static {
        describing = DESCRIBED > 0;
        System.setOut(new PrintStream(new Output()));
        Thread.setDefaultUncaughtExceptionHandler((thread, e) -> {
            e.printStackTrace();
            ending = e instanceof OutOfMemoryError ? "large" : "crashed";
            cause = message(e);
            lastLine = line(e);
        });
        Runtime.getRuntime().addShutdownHook(new Thread(Probe::finish));
    }

    private Probe() {}

    /** Shows the static fields of some classes from now on. */
    public static void watch(boolean takesStringsApart, Class<?>... classes) {
        spells = takesStringsApart;
        CLASSES.addAll(Arrays.asList(classes));
    }

    public static void call(String name) {
        survive();
        frame = new Frame(frame);
        if (describing) {
            told = frame;
            Events.send("call", "name", name);
        }
        if (frame.depth > MAX_DEPTH) {
            stop("deep");
        }
    }

    public static void returning(int line, int loops, int slots) {
        frame.returnLine = line;
        frame.returnLoops = loops;
        frame.returnSlots = slots;
    }

    public static void thrown() {
        failed = failed == null ? frame : failed;
    }

    public static void leave() {
        if (failed == null && frame.returnLine > 0) {
            step(frame.returnLine, frame.returnLoops, frame.returnSlots, "return");
        }
        if (!describing && frame == told && frame.depth == 1) {
            lastLook();
        }
        frame = frame.caller;
        if (failed == null) {
            unwind();
        }
    }

    /** Sends a return for each call that has ended. */
    private static void unwind() {
        for (; told.depth > frame.depth; told = told.caller) {
            Events.send("return");
        }
    }

    private static void survive() {
        if (failed != null) {
            unwind();
        }
        failed = null;
    }

    public static void caught(Throwable e) {
        survive();
        frame.returnLine = 0;
        frame.operands.clear();
        frame.written.clear();
        if (describing) {
            Events.send("caught", "line", line(e), "text", message(e));
        }
    }

    private static String message(Throwable e) {
        Throwable first = e instanceof ExceptionInInitializerError ? e.getCause() : e;
        return first.toString().replaceFirst("^java\\.\\w+\\.", "");
    }

    private static int line(Throwable e) {
        for (StackTraceElement call : e.getStackTrace()) {
            if (!call.getClassName().matches("(java|jdk|sun|gridlab)\\..*")) {
                return call.getLineNumber();
            }
        }
        return e.getCause() == null ? lastLine : line(e.getCause());
    }

    /** A variable has a value. */
    public static boolean let(int slot, String name, Object value) {
        Frame call = frame;
        if (slot >= call.names.length) {
            call.names = Arrays.copyOf(call.names, 2 * slot);
            call.values = Arrays.copyOf(call.values, 2 * slot);
        }
        for (; call.slots <= slot; call.slots++) {
            call.names[call.slots] = null;
        }
        call.names[slot] = name;
        call.values[slot] = value;
        return true;
    }

    /** A line has run, inside so many loops and with so many variables in scope. */
    public static boolean step(int line, int loops, int slots, String kind) {
        if (line >= counts.length) {
            counts = Arrays.copyOf(counts, line + 1);
            times = Arrays.copyOf(times, line + 1);
        }
        if (TIMED) {
            long now = System.nanoTime();
            times[line] += steps == 0 ? 0 : now - lastTime;
            lastTime = now;
        }
        counts[line]++;
        lastLine = line;
        frame.slots = Math.min(frame.slots, slots);
        survive();
        if (describing) {
            chosen = null;
            frame.written.forEach(cell -> cell.send("write"));
            frame.written.clear();
            frame.builders.forEach(builder -> Output.update(builder, builder.toString()));
            frame.builders.clear();
            Set<String> scope = look(frame);
            if (scope == null) {
                Events.send("step", "line", line, "kind", kind, "loops", loops);
            } else {
                Events.send("step", "line", line, "kind", kind, "loops", loops, "scope", scope);
            }
            Events.flush(); // the program may be killed
            describing = steps + 1 < DESCRIBED;
        }
        if (++steps >= LIMIT || TIMED && lastTime - DEADLINE > 0) {
            stop("endless");
        }
        return true;
    }

    static int stepNumber() {
        return (int) steps + 1;
    }

    private static Set<String> look(Frame call) {
        STATICS.begin();
        for (Class<?> type : CLASSES) {
            STATICS.showFields("", null, type);
        }
        if (call.variables == null) {
            call.variables = new Variables(false);
        }
        call.variables.begin();
        for (int i = call.slots - 1; i > 0 && "this".equals(call.names[0]); i--) {
            show(call, i); // a variable hides a field of its name
        }
        for (int i = 0; i < call.slots; i++) {
            show(call, i);
        }
        return call.variables.scope();
    }

    private static void show(Frame call, int slot) {
        if (call.names[slot] != null) {
            call.variables.show(call.names[slot], call.values[slot], true);
        }
    }

    /** The statement uses a StringBuilder or the like. */
    public static <T> T text(T builder) {
        if (builder != null && describing && !frame.builders.contains(builder)) {
            Output.offer(builder);
            frame.builders.add(builder);
        }
        return builder;
    }

    /** A string variable was assigned, perhaps to collect output. */
    public static boolean grew(String name, String text) {
        if (describing && text != null) {
            Output.update(name, text);
            if (text.trim().matches("(?s).*\\s.*")) { // a single word may be printed by chance
                Output.offer(name);
            }
        }
        return true;
    }

    public static <T> T input(T reader) {
        if (describing) {
            Events.send("input");
        }
        return reader;
    }

    public static Thread thread(Thread thread) {
        starting = thread;
        return thread;
    }

    /** Starts a thread and waits for it, so that only one makes steps. People start one for its larger stack. */
    public static void inTurn(Runnable start) {
        start.run();
        try {
            starting.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    public static int exit(int status) {
        ending = "exited";
        lastLine = line(new Throwable());
        cause = String.valueOf(status);
        return status;
    }

    static void stop(String why) {
        ending = why;
        finish();
        Runtime.getRuntime().halt(0);
    }

    private static void lastLook() {
        if (DESCRIBED > 0) {
            Row.suspectAll();
            look(told);
        }
    }

    private static void finish() {
        lastLook();
        if (TIMED) {
            Events.send("times", "counts", Arrays.stream(times).mapToObj(t -> t / 1000).collect(Collectors.toList()));
        }
        Events.send("counts", "counts", Arrays.stream(counts).boxed().collect(Collectors.toList()));
        Events.send("end", "ending", ending, "text", cause, "line", ending.isEmpty() ? 0 : lastLine);
        Events.flush();
    }

    // These return the value of an assignment, after a probe has seen its variable.

    public static <T> T then(T value, boolean probe) { return value; }

    public static boolean then(boolean value, boolean probe) { return value; }

    public static byte then(byte value, boolean probe) { return value; }

    public static char then(char value, boolean probe) { return value; }

    public static short then(short value, boolean probe) { return value; }

    public static int then(int value, boolean probe) { return value; }

    public static long then(long value, boolean probe) { return value; }

    public static float then(float value, boolean probe) { return value; }

    public static double then(double value, boolean probe) { return value; }
}

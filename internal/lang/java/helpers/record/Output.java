package gridlab;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Stands for the standard output, and gives each piece of it to the step that first put it into a buffer. */
public final class Output extends OutputStream {
    private static final int MAX_PRINTED = 8 << 20;
    private static final Map<Object, Buffer> BUILDERS = new IdentityHashMap<>();
    /** The builders whose text the program has asked for since they last changed, the latest last. */
    private static final List<Buffer> OFFERED = new ArrayList<>();
    private static Buffer flushing;
    private static long printed;

    /** Text that is not printed yet, with the step that made each character. */
    private static final class Buffer {
        final StringBuilder text = new StringBuilder();
        int[] steps = new int[16];
        int done;

        void append(String more) {
            int[] origins = origins(more, this);
            if (steps.length < text.length() + more.length()) {
                steps = Arrays.copyOf(steps, 2 * (text.length() + more.length()));
            }
            System.arraycopy(origins, 0, steps, text.length(), more.length());
            text.append(more);
        }

        /** Finds what is left of this text in another, or the reverse, and copies the steps for it. */
        boolean explain(String other, int[] origins) {
            String rest = text.substring(done);
            String core = this == flushing || other.length() >= 512 ? other : null;
            int from = done;
            if (core == null || !rest.startsWith(core)) {
                core = other.contains(rest) ? rest : rest.trim();
                from += rest.indexOf(core);
            }
            int at = other.indexOf(core);
            if (core.isEmpty() || at < 0) {
                return false;
            }
            System.arraycopy(steps, from, origins, at, core.length());
            done = from + core.length();
            return true;
        }
    }

    private static int[] origins(String text, Buffer except) {
        int[] origins = new int[text.length()];
        Arrays.fill(origins, Probe.stepNumber());
        if (flushing != null && flushing != except) {
            flushing.explain(text, origins);
            return origins;
        }
        for (int i = OFFERED.size() - 1; Probe.describing && i >= Math.max(0, OFFERED.size() - 8); i--) {
            if (OFFERED.get(i) != except && OFFERED.get(i).explain(text, origins)) {
                break;
            }
        }
        return origins;
    }

    /** Notes that the running statement uses a builder, and so may print it. */
    static void offer(Object builder) {
        Buffer buffer = BUILDERS.computeIfAbsent(builder, key -> new Buffer());
        OFFERED.remove(buffer);
        OFFERED.add(buffer);
    }

    /** Notes what a builder holds now. */
    static void update(Object builder, String text) {
        Buffer buffer = BUILDERS.computeIfAbsent(builder, key -> new Buffer());
        int same = 0;
        while (same < Math.min(text.length(), buffer.text.length()) && text.charAt(same) == buffer.text.charAt(same)) {
            same++;
        }
        if (same < Math.max(text.length(), buffer.text.length())) {
            OFFERED.remove(buffer);
            buffer.text.setLength(same);
            buffer.done = Math.min(buffer.done, same);
            buffer.append(text.substring(same));
        }
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
        String text = new String(bytes, from, length, StandardCharsets.UTF_8);
        int[] origins = origins(text, null);
        for (int start = 0, end = 1; end <= text.length(); end++) {
            if (end == text.length() || origins[end] != origins[start]) {
                Events.send("print", "text", text.substring(start, end), "at", origins[start]);
                start = end;
            }
        }
        printed += length;
        if (printed > MAX_PRINTED) {
            Probe.stop("flooded");
        }
    }

    /** A BufferedWriter that remembers which step wrote what. */
    public static class Buffered extends BufferedWriter {
        private final Buffer buffer = new Buffer();

        private interface Action {
            void run() throws IOException;
        }

        public Buffered(OutputStream stream) {
            super(new OutputStreamWriter(stream));
        }

        public Buffered(Writer writer) {
            super(writer);
        }

        public Buffered(Writer writer, int size) {
            super(writer, size);
        }

        private void passing(String text, Action action) throws IOException {
            if (Probe.describing && flushing == null) {
                buffer.append(text);
            }
            Buffer outer = flushing;
            flushing = outer == null ? buffer : outer;
            try {
                action.run();
            } finally {
                flushing = outer;
            }
        }

        @Override
        public void write(int c) throws IOException {
            write(String.valueOf((char) c));
        }

        @Override
        public void write(char[] text, int from, int length) throws IOException {
            passing(new String(text, from, length), () -> super.write(text, from, length));
        }

        @Override
        public void write(String text, int from, int length) throws IOException {
            passing(text.substring(from, from + length), () -> super.write(text, from, length));
        }

        @Override
        public void flush() throws IOException {
            passing("", super::flush);
        }

        @Override
        public void close() throws IOException {
            passing("", super::close);
        }
    }
}

package gridlab;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Writes the events that package tape describes. */
final class Events {
    private static final StringBuilder WAITING = new StringBuilder();
    private static OutputStream file;

    private Events() {}

    /** Sends an event. Its fields are names and values by turns; a value is text, a number, or a list of either. */
    static void send(String kind, Object... fields) {
        StringBuilder line = new StringBuilder("{\"do\":\"").append(kind).append('"');
        for (int i = 0; i < fields.length; i += 2) {
            write(line.append(",\"").append(fields[i]).append("\":"), fields[i + 1]);
        }
        if (WAITING.append(line.append("}\n")).length() > 1 << 16) {
            flush();
        }
    }

    private static void write(StringBuilder line, Object value) {
        if (value instanceof Iterable) {
            String comma = "";
            line.append('[');
            for (Object item : (Iterable<?>) value) {
                write(line.append(comma), item);
                comma = ",";
            }
            line.append(']');
        } else if (value instanceof String) {
            line.append('"');
            for (char c : ((String) value).toCharArray()) {
                if (c < ' ' || c == '"' || c == '\\') {
                    line.append(c < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(c));
                } else {
                    line.append(c);
                }
            }
            line.append('"');
        } else {
            line.append(value);
        }
    }

    static void flush() {
        try {
            if (file == null) {
                file = new FileOutputStream(System.getenv("GRIDLAB_TAPE"));
            }
            file.write(WAITING.toString().getBytes(StandardCharsets.UTF_8));
            WAITING.setLength(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

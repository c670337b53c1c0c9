import java.io.Closeable;
import java.io.IOException;

/** Throws in the way that each argument names. */
public class Throws {
    static class Oops extends RuntimeException {
        Oops(String message, Throwable cause) {
            super(message, cause);
        }
    }

    static class Door implements Closeable {
        public void close() {
            Oops stuck = new Oops("stuck", new IOException("rust"));
            stuck.addSuppressed(new IllegalStateException());
            throw stuck;
        }
    }

    static void open() throws IOException {
        try (Door door = new Door()) {
            throw new IOException("first line\nsecond line \"quoted\" \\ end");
        }
    }

    static int divide(int by) {
        return 1 / by;
    }

    static int descend(int depth) {
        return descend(depth + 1) + 1;
    }

    static void step(String name) throws IOException {
        if (name.equals("nested")) {
            try {
                open();
            } catch (IOException cause) {
                throw new Oops("could not open", cause);
            }
        } else if (name.equals("circular")) {
            Exception first = new Exception("first");
            first.initCause(new Error("second", first));
            first.printStackTrace();
        } else if (name.equals("overflow")) {
            descend(0);
        } else {
            try {
                divide(0);
            } catch (ArithmeticException expected) {
                Integer.parseInt("two\nlines \\");
            }
        }
    }

    public static void main(String[] names) throws IOException {
        for (String name : names) {
            step(name);
        }
    }
}

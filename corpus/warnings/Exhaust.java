import java.nio.ByteBuffer;
import java.util.*;

/** Runs out of the kind of memory that its argument names. */
public class Exhaust {
    static List<Object> kept = new LinkedList<>();

    public static class Guest {}

    static class Loader extends ClassLoader {
        Class<?> define(byte[] code) { return defineClass(null, code, 0, code.length); }
    }

    static void fill(int bytes) { for (;;) kept.add(new byte[bytes]); }

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
        case "heap":
            try { fill(200000); } catch (OutOfMemoryError e) { kept = null; throw e; }
        case "caught":
            try { fill(200000); } catch (OutOfMemoryError e) { kept = null; return; }
        case "handler": fill(8);
        case "direct": for (;;) kept.add(ByteBuffer.allocateDirect(1 << 20));
        case "array": kept.add(new long[Integer.MAX_VALUE]);
        case "thread": new Thread(null, null, "greedy", 1L << 50).start(); return;
        case "metaspace":
            byte[] code = java.nio.file.Files.readAllBytes(java.nio.file.Paths.get("Exhaust$Guest.class"));
            for (;;) kept.add(new Loader().define(code));
        }
    }
}

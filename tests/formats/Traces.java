/** Prints one stack trace that has every part that printStackTrace can write. */
public class Traces {
    static Exception deep(int calls, String message, Throwable cause) {
        return calls > 0 ? deep(calls - 1, message, cause) : new Exception(message, cause);
    }

    public static void main(String[] arguments) {
        Exception root = deep(2, null, null);
        Exception top = deep(1, "a \"door\"", deep(3, "rust\nand dust", root));
        Exception closing = deep(1, "closing", deep(2, "hinge", null));
        closing.getCause().addSuppressed(deep(0, "inner", null));
        top.addSuppressed(closing);
        top.addSuppressed(deep(0, "second", null));
        top.getCause().addSuppressed(closing);
        root.addSuppressed(deep(0, "loop", top));
        top.printStackTrace(System.out);
    }
}

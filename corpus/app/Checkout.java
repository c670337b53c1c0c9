import java.io.IOException;
import java.util.logging.ConsoleHandler;
import java.util.logging.Formatter;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * Logs through java.util.logging, which Log4j and JBoss's log manager can stand behind. The
 * arguments name the class that keeps the MDC, and a formatter; either can be "-".
 */
public class Checkout {
    static void charge() {
        Exception failure = new IllegalStateException("card declined", new IOException("reset"));
        failure.addSuppressed(new IllegalArgumentException());
        throw new RuntimeException("checkout failed", failure);
    }

    public static void main(String[] args) throws Exception {
        Logger log = Logger.getLogger("com.shop.Orders");
        if (!args[0].equals("-")) {
            Class.forName(args[0]).getMethod("put", String.class, String.class).invoke(null, "user", "ann");
        }
        if (!args[1].equals("-")) {
            ConsoleHandler handler = new ConsoleHandler();
            handler.setEncoding("UTF-8");
            handler.setFormatter((Formatter) Class.forName(args[1]).getConstructor().newInstance());
            log.addHandler(handler);
            log.setUseParentHandlers(false);
        }
        log.info("order 7 placed");
        log.warning("\"caf\u00e9\" \ud83d\ude00 in C:\\shop\nis closed");
        try {
            charge();
        } catch (RuntimeException e) {
            log.log(Level.SEVERE, "request failed", e);
        }
    }
}

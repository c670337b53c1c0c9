import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.Logger;
import org.apache.logging.log4j.ThreadContext;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.logging.log4j.core.config.builder.api.ConfigurationBuilder;
import org.apache.logging.log4j.core.config.builder.api.ConfigurationBuilderFactory;

/** The benchmark's application: Shop text|json EVENTS. One event in fifty has a stack trace. */
public class Shop {
    static final String TEXT = "%d{DEFAULT} %-5level [%thread] %logger - %msg%n";
    /** The keys are those of logstash-logback-encoder, and the trace is in a string as there. */
    static final String JSON =
            "{\"@timestamp\":\"%d{yyyy-MM-dd'T'HH:mm:ss.SSSXXX}\",\"@version\":\"1\","
                    + "\"message\":\"%enc{%msg}{JSON}\",\"logger_name\":\"%logger\","
                    + "\"thread_name\":\"%thread\",\"level\":\"%level\","
                    + "%notEmpty{\"stack_trace\":\"%enc{%replace{%ex}{^ }{}}{JSON}\",}\"traceId\":\"%X{traceId}\"}%n";

    static void configure(String pattern) {
        ConfigurationBuilder<?> builder = ConfigurationBuilderFactory.newConfigurationBuilder();
        builder.add(builder.newAppender("out", "Console").add(builder.newLayout("PatternLayout")
                .addAttribute("pattern", pattern)
                .addAttribute("alwaysWriteExceptions", pattern == TEXT)));
        builder.add(builder.newRootLogger(Level.DEBUG).add(builder.newAppenderRef("out")));
        Configurator.initialize(builder.build());
    }

    /** A stream gives the trace frames of the usual length. */
    static void charge(int order, int depth) {
        if (depth == 0)
            throw new UncheckedIOException("Cannot charge order " + order, new IOException("Connection reset"));
        IntStream.of(order).boxed().map(n -> n).forEach(n -> charge(n, depth - 1));
    }

    public static void main(String[] arguments) {
        configure(arguments[0].equals("json") ? JSON : TEXT);
        Logger web = LogManager.getLogger("com.example.shop.web.OrderController");
        Logger store = LogManager.getLogger("com.example.shop.store.OrderRepository");
        Logger payments = LogManager.getLogger("com.example.shop.payment.CardGateway");
        Random random = new Random(1);
        for (int left = Integer.parseInt(arguments[1]); left > 0; left--) {
            int order = random.nextInt(1000000);
            Thread.currentThread().setName("http-nio-8080-exec-" + random.nextInt(50));
            ThreadContext.put("traceId", String.format("%016x%016x", random.nextLong(), random.nextLong()));
            if (left % 50 == 0) {
                try {
                    charge(order, 3);
                } catch (RuntimeException e) {
                    payments.error("Payment failed for order {}", order, e);
                }
            } else if (left % 10 == 0) {
                payments.warn("Gateway \"eu-{}\" is slow, retrying in {} ms", order % 4, order % 900);
            } else if (left % 3 == 0) {
                store.debug("select id, customer_id, total, placed_at from orders where id = {} and state in (?, ?)", order);
            } else {
                web.info("GET /orders/{} answered with 200 in {} ms", order, order % 80);
            }
        }
    }
}

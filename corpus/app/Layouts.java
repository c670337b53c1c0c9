package org.shop;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.file.Files;
import java.nio.file.Paths;

/** Logs the same events through any framework: {@code Layouts FRAMEWORK [PATTERN]}. */
public class Layouts {
    /* Level, thread, logger and message. The tests read this table too. */
    static final String[][] EVENTS = {
        {"info", "main", "org.shop.Cart", "order 17 took 120 ms"},
        {"warn", "pool-1-thread-2", "org.shop.Cart", "[Producer clientId=a] closing - at once"},
        {"info", "IPC Server handler 4 on 8020", "org.shop.rpc.Server$Call", "Note: the queue is empty"},
        {"error", "Peer[myid=1]/0:0:0:0:0:0:0:0:2181", "org.shop.Election", "server.port is 80"},
        {"info", "GossipStage:1", "org.shop.Ring", "org.shop.Node - up: (1 of 3)"},
        {"info", "Thread-1 (global-threads)", "org.shop.Queue", "  two blanks | and a pipe"},
    };

    static String framework;

    public static void main(String[] arguments) throws Exception {
        framework = arguments[0];
        if (arguments.length > 1)
            configure(arguments[1]);
        for (String[] event : EVENTS) {
            Thread thread = new Thread(() -> log(event[0], event[2], event[3]), event[1]);
            thread.start();
            thread.join();
        }
    }

    static void configure(String pattern) throws Exception {
        if (framework.equals("logback"))
            write("logback.xml", "<configuration><appender name='out' class='ch.qos.logback.core.ConsoleAppender'>"
                + "<encoder><pattern>" + pattern + "</pattern></encoder></appender>"
                + "<root><appender-ref ref='out'/></root></configuration>");
        else if (framework.equals("log4j2"))
            write("log4j2.xml", "<Configuration><Appenders><Console name='out'><PatternLayout pattern='" + pattern
                + "'/></Console></Appenders><Loggers><Root level='info'><AppenderRef ref='out'/></Root></Loggers>"
                + "</Configuration>");
        else if (framework.equals("log4j1"))
            write("log4j.properties", "log4j.rootLogger=INFO,out\nlog4j.appender.out=org.apache.log4j.ConsoleAppender\n"
                + "log4j.appender.out.layout=org.apache.log4j."
                + (pattern.contains("%") ? "PatternLayout\nlog4j.appender.out.layout.ConversionPattern=" : "") + pattern);
        else if (framework.equals("jul"))
            java.util.logging.Logger.getLogger("").getHandlers()[0].setFormatter(formatter(pattern));
    }

    static java.util.logging.Formatter formatter(String pattern) throws Exception {
        return (java.util.logging.Formatter) Class.forName(pattern).getConstructor().newInstance();
    }

    static void write(String file, String text) throws Exception {
        Files.write(Paths.get(file), text.getBytes("UTF-8"));
    }

    /* Method handles need no framework at compile time, and leave this method as the caller. */
    static void log(String level, String name, String message) {
        String factory = "org.slf4j.LoggerFactory";
        Class<?>[] parameters = {String.class};
        if (framework.equals("log4j1")) {
            factory = "org.apache.log4j.Logger";
            parameters[0] = Object.class;
        } else if (framework.equals("log4j2")) {
            factory = "org.apache.logging.log4j.LogManager";
        } else if (framework.equals("jetty")) {
            factory = "org.eclipse.jetty.util.log.Log";
            parameters = new Class<?>[] {String.class, Object[].class};
            level = level.replace("error", "warn");
        } else if (framework.equals("jul")) {
            factory = "java.util.logging.Logger";
            level = level.replace("warn", "warning").replace("error", "severe");
        }
        try {
            java.lang.reflect.Method maker = Class.forName(factory).getMethod("getLogger", String.class);
            MethodType type = MethodType.methodType(void.class, parameters);
            MethodHandles.lookup().findVirtual(maker.getReturnType(), level, type)
                .invoke(maker.invoke(null, name), message);
        } catch (Throwable failure) {
            throw new IllegalStateException(failure);
        }
    }
}

import com.sun.management.GarbageCollectionNotificationInfo;
import java.io.PrintStream;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryUsage;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.management.Notification;
import javax.management.NotificationEmitter;
import javax.management.NotificationListener;
import javax.management.openmbean.CompositeData;

/**
 * Gives a collector something to log. It compiles with JDK 7 and later.
 *
 * <p>Usage: {@code java Workload STEP[=MEGABYTES]...}. With {@code -Dpools=FILE} it also records
 * what the JVM's memory pools say of each collection.
 */
public final class Workload {
    private static final int MEGABYTE = 1 << 20;
    private static final int CHUNK = 1024;

    private static final Object[] recent = new Object[2048];
    private static final List<Object> kept = new ArrayList<Object>();
    private static int next;

    public static void main(String[] steps) throws Exception {
        String pools = System.getProperty("pools");
        if (pools != null) {
            recordPools(new PrintStream(pools, "UTF-8"));
        }
        for (String step : steps) {
            String[] parts = step.split("=");
            run(parts[0], parts.length > 1 ? Integer.parseInt(parts[1]) : 0);
        }
        if (pools != null) {
            Thread.sleep(500); // Notifications arrive on another thread.
        }
    }

    private static void run(String step, int amount) throws InterruptedException {
        switch (step) {
            case "churn":
                allocate(amount, 0);
                break;
            case "leak":
                allocate(amount, 8);
                break;
            case "keep":
                allocate(amount, 1);
                break;
            case "drop":
                kept.clear();
                break;
            case "humongous":
                for (int i = 0; i < amount; i += 2) {
                    recent[0] = new byte[2 * MEGABYTE - CHUNK];
                }
                break;
            case "strings":
                for (int i = 0; i < amount * (MEGABYTE / CHUNK); i++) {
                    kept.add(new String(new char[CHUNK / 2]));
                    kept.add(new WeakReference<Object>(new Object()));
                }
                break;
            case "print":
                System.out.println("order " + next + " accepted");
                System.out.print("working... ");
                System.out.flush();
                break;
            case "gc":
                System.gc();
                break;
            case "sleep":
                Thread.sleep(amount);
                break;
            default:
                throw new IllegalArgumentException("no such step: " + step);
        }
    }

    /** Keeps one chunk in {@code keepEvery}, or none if that is 0. */
    private static void allocate(int megabytes, int keepEvery) {
        for (long i = 0; i < (long) megabytes * (MEGABYTE / CHUNK); i++) {
            byte[] chunk = new byte[CHUNK];
            next = (next + 1) % recent.length;
            recent[next] = chunk;
            if (keepEvery > 0 && i % keepEvery == 0) {
                kept.add(chunk);
            }
        }
    }

    private static void recordPools(final PrintStream out) {
        out.println("collector\theap_before\theap_after\told_before\told_after");
        NotificationListener listener = new NotificationListener() {
            @Override
            public void handleNotification(Notification notification, Object unused) {
                GarbageCollectionNotificationInfo info = GarbageCollectionNotificationInfo.from(
                        (CompositeData) notification.getUserData());
                Map<String, MemoryUsage> before = info.getGcInfo().getMemoryUsageBeforeGc();
                Map<String, MemoryUsage> after = info.getGcInfo().getMemoryUsageAfterGc();
                String heap = ".*(Eden|Survivor|Old|Tenured).*";
                String old = ".*(Old|Tenured).*";
                out.println(info.getGcName() + "\t" + used(before, heap) + "\t" + used(after, heap)
                        + "\t" + used(before, old) + "\t" + used(after, old));
            }
        };
        for (GarbageCollectorMXBean bean : ManagementFactory.getGarbageCollectorMXBeans()) {
            ((NotificationEmitter) bean).addNotificationListener(listener, null, null);
        }
    }

    private static long used(Map<String, MemoryUsage> pools, String names) {
        long total = 0;
        for (Map.Entry<String, MemoryUsage> pool : pools.entrySet()) {
            if (pool.getKey().matches(names)) {
                total += pool.getValue().getUsed();
            }
        }
        return total;
    }
}

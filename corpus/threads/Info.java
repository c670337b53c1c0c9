import java.lang.management.*;

/** Prints ThreadInfo.toString() of a few threads, two of them in a deadlock. */
public class Info {
    static void take(Object first, Object second) {
        synchronized (first) {
            try { Thread.sleep(200); } catch (InterruptedException e) { return; }
            synchronized (second) { first.notify(); }
        }
    }

    static void deep(int n) {
        if (n > 0) deep(n - 1);
        java.util.concurrent.locks.LockSupport.park("gate");
    }

    public static void main(String[] args) throws Exception {
        Object a = new Object(), b = new Object();
        new Thread(() -> take(a, b), "stuck a").start();
        new Thread(() -> take(b, a), "stuck \"b\"").start();
        new Thread(() -> { new java.util.concurrent.locks.ReentrantLock().lock(); deep(9); }, "stuck\ndeep").start();
        Thread.sleep(600);
        for (ThreadInfo info : ManagementFactory.getThreadMXBean().dumpAllThreads(true, true))
            if (info.getThreadName().startsWith("stuck")) System.out.print(info);
        System.exit(0);
    }
}

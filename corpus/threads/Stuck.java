import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.ReentrantLock;

/** Leaves two deadlocks and a waiting thread, then runs its argument with $JVM as its own pid. */
public class Stuck extends Thread {
    static final CountDownLatch holding = new CountDownLatch(4);
    final Object first, second;

    Stuck(String name, Object first, Object second) {
        super(name);
        this.first = first;
        this.second = second;
        setDaemon(true);
        start();
    }

    void take(Object lock) throws InterruptedException {
        if (lock instanceof ReentrantLock) {
            ((ReentrantLock) lock).lock();
            next();
        } else {
            synchronized (lock) {
                while (second == null) {
                    lock.wait();
                }
                next();
            }
        }
    }

    void next() throws InterruptedException {
        holding.countDown();
        holding.await();
        take(second);
    }

    public void run() {
        try {
            take(first);
        } catch (InterruptedException never) {
            throw new AssertionError(never);
        }
    }

    public static void main(String[] command) throws Exception {
        Object a = new Object(), b = new Object();
        Object c = new ReentrantLock(), d = new ReentrantLock();
        new Stuck("stuck a", a, b);
        new Stuck("stuck b", b, a);
        new Stuck("stuck c", c, d);
        new Stuck("stuck d", d, c);
        new Stuck("stuck \"quoted\" #1", Stuck.class, null);
        Thread.sleep(500);
        new ProcessBuilder("sh", "-c", "JVM=$PPID; " + command[0]).inheritIO().start().waitFor();
    }
}

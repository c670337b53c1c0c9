import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/** Leaves threads in each state and so many parked virtual ones, then runs a command with $JVM. */
public class Parked {
    static final Object monitor = new Object(), idle = new Object();
    static final ReentrantLock lock = new ReentrantLock();
    static volatile boolean done;

    static void enter() {
        synchronized (monitor) {
            done = true;
        }
    }

    static void await() {
        synchronized (idle) {
            try {
                idle.wait();
            } catch (InterruptedException never) {
                throw new AssertionError(never);
            }
        }
    }

    static void spin() {
        while (!done) {}
    }

    public static void main(String[] arguments) throws Exception {
        var executor = Executors.newVirtualThreadPerTaskExecutor();
        for (int i = Integer.parseInt(arguments[0]); i > 0; i--) {
            executor.execute(LockSupport::park);
        }
        lock.lock();
        synchronized (monitor) {
            Thread.ofPlatform().name("blocked \"caf\u00e9\"").start(Parked::enter);
            Thread.ofPlatform().name("waiter").start(Parked::await);
            Thread.ofVirtual().name("locker").start(lock::lock);
            Thread.ofVirtual().name("spinner").start(Parked::spin);
            Thread.sleep(1000);
            new ProcessBuilder("sh", "-c", "JVM=$PPID; " + arguments[1]).inheritIO().start().waitFor();
            System.exit(0);
        }
    }
}

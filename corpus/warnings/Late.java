/** Asks for a collection while two threads are in a compiled loop that has no safepoint. */
public class Late {
    static volatile long sink;

    static long spin(int rounds) {
        long sum = 1;
        for (int i = 0; i < rounds; i++) sum = sum * 31 + i / (sum | 1);
        return sum;
    }

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 30000; i++) sink = spin(200);
        Thread.sleep(500);
        for (String name : new String[] {"pricing-1", "batch \"night\" #2"}) {
            Thread thread = new Thread(() -> sink = spin(60000000), name);
            thread.setDaemon(name.startsWith("pricing"));
            thread.start();
        }
        Thread.sleep(100);
        System.gc();
    }
}

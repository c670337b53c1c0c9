/** Stays alive for a tool to attach to. */
public class Idle {
    public static void main(String[] arguments) throws InterruptedException {
        Thread.sleep(60000);
    }
}

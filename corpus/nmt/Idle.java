import java.io.File;

/** Collects once, makes the file `ready`, and lives until that is deleted. */
public class Idle {
    public static void main(String[] arguments) throws Exception {
        System.gc();
        File ready = new File("ready");
        ready.createNewFile();
        while (ready.exists()) {
            Thread.sleep(50);
        }
    }
}

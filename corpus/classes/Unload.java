import java.net.URL;
import java.net.URLClassLoader;

/** Loads a class in a loader of its own, drops both and collects them. */
public class Unload {
    public static class Guest {}

    private static void visit() throws Exception {
        URL[] here = {Unload.class.getProtectionDomain().getCodeSource().getLocation()};
        try (URLClassLoader loader = new URLClassLoader(here, null)) {
            loader.loadClass("Unload$Guest");
        }
    }

    public static void main(String[] arguments) throws Exception {
        visit();
        System.gc();
    }
}

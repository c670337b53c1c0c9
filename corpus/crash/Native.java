/** Dies in a JNI library, which `index.tsv` compiles. */
public class Native {
    static native void poke();

    public static void main(String[] arguments) {
        System.loadLibrary("poke");
        System.gc();
        poke();
    }
}

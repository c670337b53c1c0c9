import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/** Collects once, then dies: of a bad address (`segv`), or of a full heap (`heap`). */
public class Crash {
    public static void main(String[] arguments) throws Exception {
        System.gc();
        if (arguments[0].equals("segv")) {
            Class<?> type = Class.forName("sun.misc.Unsafe");
            Field field = type.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            type.getMethod("putAddress", long.class, long.class).invoke(field.get(null), 0L, 1L);
        }
        List<long[]> kept = new ArrayList<long[]>();
        while (true) {
            kept.add(new long[1 << 20]);
        }
    }
}

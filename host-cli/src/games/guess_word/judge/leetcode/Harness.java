import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Scanner;

/** Plays a LeetCode {@code Solution} against the judge. What the solution prints goes to stderr. */
final class Harness {
    /** Longer than the words of any list, so the reply to it is -1. */
    private static final String NO_WORD = "notalowercaseword";

    private static final PrintStream JUDGE = System.out;
    private static final Scanner INPUT = new Scanner(System.in);

    static int guess(String word) {
        JUDGE.println(word != null && word.matches("[a-z]{1,16}") ? word : NO_WORD);
        JUDGE.flush();
        if (!INPUT.hasNext()) {
            System.exit(0);
        }
        return Integer.parseInt(INPUT.next());
    }

    /** A master of the type that the solution asks for, which may be a stub of its own. */
    private static Object master(Class<?> type) throws ReflectiveOperationException {
        if (type.isInterface()) {
            return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type},
                    (master, method, words) -> guess((String) words[0]));
        }
        // The class's `guess` was made to call the one above, so it needs no constructor.
        Field unsafe = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        unsafe.setAccessible(true);
        return unsafe.getType().getMethod("allocateInstance", Class.class).invoke(unsafe.get(null), type);
    }

    public static void main(String[] arguments) throws Throwable {
        System.setOut(System.err);
        String[] words = new String[Integer.parseInt(INPUT.next())];
        INPUT.next();
        Arrays.setAll(words, index -> INPUT.next());
        Method find = Arrays.stream(Solution.class.getDeclaredMethods())
                .filter(it -> it.getName().equals("findSecretWord") && it.getParameterCount() == 2)
                .filter(it -> it.getParameterTypes()[0] == String[].class)
                .findFirst()
                .orElseThrow(() -> new NoSuchMethodException("findSecretWord(String[], Master)"));
        try {
            find.invoke(new Solution(), words, master(find.getParameterTypes()[1]));
        } catch (InvocationTargetException wrapper) {
            Throwable thrown = wrapper.getCause();
            thrown.setStackTrace(Arrays.stream(thrown.getStackTrace())
                    .filter(frame -> "Solution.java".equals(frame.getFileName()))
                    .toArray(StackTraceElement[]::new));
            throw thrown;
        }
    }
}

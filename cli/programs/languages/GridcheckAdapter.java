import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Runs a method from a Java file over gridcheck's --stream protocol.
 *
 * <p>usage: GridcheckAdapter CLASSES FILE NAME ENDS NUMBERS [USUAL_NAME...]
 *
 * <p>language.hpp says what these are, and what it prints when its input ends. There are no lambdas here, since the
 * first one doubles the time that a JVM takes to start.
 */
final class GridcheckAdapter implements Runnable {
  private static final long STACK_BYTES = 256L << 20;

  private final PrintStream answers = System.out;
  private final BufferedReader questions =
      new BufferedReader(new InputStreamReader(System.in, StandardCharsets.ISO_8859_1), 1 << 16);
  private final File classes;
  private final String file;
  private final String wanted;
  private final boolean wantsEnds;
  private final int numbers;
  private final List<String> usual;

  private GridcheckAdapter(String[] words) {
    classes = new File(words[0]);
    file = words[1];
    wanted = words[2].replace("::", ".");
    wantsEnds = words[3].equals("yes");
    numbers = Integer.parseInt(words[4]);
    usual = Arrays.asList(words).subList(5, words.length);
  }

  public static void main(String[] words) {
    new Thread(null, new GridcheckAdapter(words), "main", STACK_BYTES).start();
  }

  @Override
  public void run() {
    System.setOut(System.err);
    System.setIn(new ByteArrayInputStream(new byte[0]));
    try {
      List<Method> fitting = fittingMethods();
      Method solver = choose(fitting);
      solver.setAccessible(true);
      Class.forName(solver.getDeclaringClass().getName()); // A table that it fills must not count against a grid.
      for (String line = questions.readLine(); line != null; line = questions.readLine()) {
        answer(solver, line);
      }
      fitting.remove(solver);
      answers.println(nameOf(solver) + "\n" + (takesEnds(solver) ? "yes" : "no") + "\n" + namesOf(fitting) + "\n");
      answers.flush();
      Runtime.getRuntime().halt(0);
    } catch (Throwable error) {
      failWith(error instanceof InvocationTargetException ? error.getCause() : error);
    }
  }

  private static void fail(String message, int status) {
    System.err.println(message);
    Runtime.getRuntime().halt(status);
  }

  /** Shows a stack trace without our own frames, and with only the top of a deep one. */
  private static void failWith(Throwable error) {
    Throwable cause = error instanceof ExceptionInInitializerError ? error.getCause() : error;
    StringBuilder text = new StringBuilder(cause.toString());
    int shown = 0;
    for (StackTraceElement frame : cause.getStackTrace()) {
      if (frame.getClassName().matches(".*\\.reflect\\..*|GridcheckAdapter.*") || ++shown > 8) {
        break;
      }
      text.append("\n    at ").append(frame);
    }
    fail(text.toString(), 1);
  }

  // Choosing the method.

  private static String nameOf(Method method) {
    return method.getDeclaringClass().getSimpleName() + "." + method.getName();
  }

  private static String namesOf(List<Method> methods) {
    List<String> names = new ArrayList<>();
    for (Method method : methods) {
      names.add(nameOf(method));
    }
    return String.join(", ", names);
  }

  /** What an array or a list holds, or null. */
  private static Type partOf(Type type) {
    if (type instanceof Class) {
      return ((Class<?>) type).getComponentType();
    }
    boolean isList = type instanceof ParameterizedType
        && ((Class<?>) ((ParameterizedType) type).getRawType()).isAssignableFrom(ArrayList.class);
    return isList ? ((ParameterizedType) type).getActualTypeArguments()[0] : null;
  }

  private boolean takesEnds(Method method) {
    return method.getParameterCount() == 3 + numbers;
  }

  private boolean fits(Method method) {
    Type[] types = method.getGenericParameterTypes();
    if (method.isSynthetic() || method.getReturnType() == void.class
        || !(takesEnds(method) || types.length == 1 + numbers && !wantsEnds)) {
      return false;
    }
    Type row = partOf(types[0]);
    boolean fits = row == String.class || row != null && converted(0, partOf(row)) != null;
    for (int i = 1; i < types.length; ++i) {
      Type number = i < types.length - numbers ? partOf(types[i]) : types[i];
      fits &= number == int.class || number == Integer.class || number == long.class;
    }
    return fits;
  }

  private List<Method> fittingMethods() throws ClassNotFoundException {
    List<Method> methods = new ArrayList<>();
    String[] names = classes.list();
    Arrays.sort(names);
    for (String name : names) {
      if (name.endsWith(".class") && !name.startsWith("GridcheckAdapter")) {
        String className = name.substring(0, name.length() - ".class".length());
        for (Method method : Class.forName(className, false, getClass().getClassLoader()).getDeclaredMethods()) {
          if (fits(method)) {
            methods.add(method);
          }
        }
      }
    }
    return methods;
  }

  /** The user's code with no comments, and without the body of its main method. */
  private String codeBesideMain() throws java.io.IOException {
    String code = new String(Files.readAllBytes(Paths.get(file)), StandardCharsets.ISO_8859_1)
        .replaceAll("//.*|(?s:/\\*.*?\\*/)", "");
    int main = code.indexOf("void main");
    int end = main < 0 ? -1 : code.indexOf('{', main);
    for (int depth = 1; end >= 0 && depth > 0 && ++end < code.length(); ) {
      depth += code.charAt(end) == '{' ? 1 : code.charAt(end) == '}' ? -1 : 0;
    }
    return end < 0 ? code : code.substring(0, main) + code.substring(end);
  }

  /** The higher, the more plainly it is the solver. Each bit outranks those after it. */
  private int rank(Method method, String code) {
    int mentions = Pattern.compile("\\b" + Pattern.quote(method.getName()) + "\\s*\\(").split(code, -1).length - 1;
    boolean[] preferences = {
      method.getDeclaringClass().getName().equals("Solution"),
      !Modifier.isPrivate(method.getModifiers()),
      usual.contains(method.getName()) || mentions <= 1,
      !takesEnds(method),
      usual.contains(method.getName()),
      Modifier.isPublic(method.getModifiers()),
    };
    int rank = 0;
    for (boolean holds : preferences) {
      rank = 2 * rank + (holds ? 1 : 0);
    }
    return rank;
  }

  private Method choose(List<Method> fitting) throws java.io.IOException {
    String takes = (wantsEnds ? "a grid, a start and a goal" : "a grid alone, or with a start and a goal")
        + (numbers == 0 ? "" : ", and then " + numbers + " of --arg");
    if (fitting.isEmpty()) {
      fail("no method in it takes " + takes + "; if it reads its own input, end the line with -- java CLASS", 2);
    }
    String code = fitting.size() > 1 ? codeBesideMain() : "";
    List<Method> best = new ArrayList<>();
    int bestRank = -1;
    for (Method method : fitting) {
      boolean isWanted = wanted.isEmpty() || wanted.equals(method.getName()) || wanted.equals(nameOf(method));
      int rank = !isWanted ? -2 : code.isEmpty() ? 0 : rank(method, code);
      if (rank > bestRank) {
        best.clear();
        bestRank = rank;
      }
      if (rank == bestRank) {
        best.add(method);
      }
    }
    if (best.isEmpty()) {
      fail("no method that takes " + takes + " is named '" + wanted + "' (choose from " + namesOf(fitting) + ")", 2);
    }
    if (best.size() > 1) {
      fail("say which method to call with FILE:NAME (choose from " + namesOf(best) + ")", 2);
    }
    return best.get(0);
  }

  // Calling it.

  /** A cell is an Integer or a Character. Gives null for a type that no cell can be. */
  private static Object converted(Object cell, Type type) {
    boolean isSymbol = cell instanceof Character;
    int number = isSymbol ? (Character) cell : (Integer) cell;
    if (type == int.class || type == Integer.class) {
      return number;
    } else if (type == long.class || type == Long.class) {
      return (long) number;
    } else if (type == double.class || type == Double.class) {
      return (double) number;
    } else if (type == boolean.class || type == Boolean.class) {
      return number != 0;
    } else if (type == char.class || type == Character.class) {
      return (char) (isSymbol ? number : '0' + number);
    }
    return type == String.class ? cell.toString() : null;
  }

  /** A cell, or nested lists of cells, as that type. */
  private static Object as(Object value, Type type) {
    if (!(value instanceof List)) {
      return converted(value, type);
    }
    List<?> parts = (List<?>) value;
    Type part = partOf(type);
    if (part == null) {
      StringBuilder row = new StringBuilder();
      for (Object cell : parts) {
        row.append(cell);
      }
      return row.toString();
    }
    if (!(type instanceof Class)) {
      List<Object> list = new ArrayList<>();
      for (Object each : parts) {
        list.add(as(each, part));
      }
      return list;
    }
    Object array = Array.newInstance((Class<?>) part, parts.size());
    for (int i = 0; i < parts.size(); ++i) {
      if (array instanceof int[]) { // Reflection is slow, and this is by far the commonest.
        ((int[]) array)[i] = (Integer) converted(parts.get(i), part);
      } else {
        Array.set(array, i, as(parts.get(i), part));
      }
    }
    return array;
  }

  /** Reads the list that begins at {@code at[0]}, and moves that past it. A string within one is a list of symbols. */
  private static List<Object> readList(String line, int[] at, boolean holdsRows) {
    List<Object> parts = new ArrayList<>();
    while (line.charAt(at[0]++) != ']') {
      int first = at[0];
      if (line.charAt(first) == '[') {
        parts.add(readList(line, at, false));
      } else if (line.charAt(first) == '"') {
        List<Object> symbols = new ArrayList<>();
        while (line.charAt(++at[0]) != '"') {
          symbols.add(line.charAt(at[0]));
        }
        ++at[0];
        parts.add(holdsRows ? symbols : symbols.get(0));
      } else {
        while (line.charAt(at[0]) != ',' && line.charAt(at[0]) != ']') {
          ++at[0];
        }
        parts.add(Integer.parseInt(line, first, at[0], 10));
      }
    }
    return parts;
  }

  private void answer(Method solver, String line) throws ReflectiveOperationException {
    int[] at = {line.indexOf('[')};
    List<Object> grid = readList(line, at, true);
    List<Object> given = new ArrayList<>();
    given.add(grid);
    while ((at[0] = line.indexOf('[', at[0])) >= 0) {
      boolean isArgs = line.startsWith("\"args\": ", at[0] - "\"args\": ".length());
      List<Object> list = readList(line, at, false);
      given.addAll(isArgs ? list : Collections.singleton(list));
    }
    Type[] types = solver.getGenericParameterTypes();
    Object[] arguments = new Object[types.length];
    for (int i = 0; i < types.length; ++i) {
      arguments[i] = as(given.get(i), types[i]);
    }
    Object owner = null;
    if (!Modifier.isStatic(solver.getModifiers())) {
      owner = newObject(solver.getDeclaringClass());
    }
    StringBuilder text = new StringBuilder();
    spell(solver.invoke(owner, arguments), 4L * grid.size() * ((List<?>) grid.get(0)).size() + 1001, text);
    answers.write(text.append('\n').toString().getBytes(StandardCharsets.UTF_8), 0, text.length());
    answers.flush();
  }

  /** An object of an inner class needs one of the class around it. */
  private static Object newObject(Class<?> type) throws ReflectiveOperationException {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Constructor<?> constructor =
        isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return isInner ? constructor.newInstance(newObject(type.getEnclosingClass())) : constructor.newInstance();
  }

  /** A cost as it prints, and anything with parts as JSON would have it. A route without end is cut short. */
  private static void spell(Object answer, long mostParts, StringBuilder text) {
    Iterator<?> parts = answer instanceof Iterable ? ((Iterable<?>) answer).iterator() : null;
    if (answer instanceof Map.Entry) {
      parts = Arrays.asList(((Map.Entry<?, ?>) answer).getKey(), ((Map.Entry<?, ?>) answer).getValue()).iterator();
    } else if (answer != null && answer.getClass().isArray()) {
      List<Object> list = new ArrayList<>();
      while (list.size() < Math.min(Array.getLength(answer), mostParts)) {
        list.add(Array.get(answer, list.size()));
      }
      parts = list.iterator();
    }
    if (parts == null) {
      String word = String.valueOf(answer).trim();
      for (char letter : (word.isEmpty() ? "''" : word).toCharArray()) {
        text.append(letter < ' ' || letter > '~' ? ' ' : letter);
      }
      return;
    }
    text.append('[');
    for (long count = 0; count < mostParts && parts.hasNext(); ++count) {
      spell(parts.next(), mostParts, text.append(count > 0 ? "," : ""));
    }
    text.append(']');
  }
}

package javafx.util;

import java.util.AbstractMap;

/** LeetCode offers this class of JavaFX, which no JDK has. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
  private static final long serialVersionUID = 1;

  public Pair(K key, V value) {
    super(key, value);
  }

  @Override
  public int hashCode() {
    return 31 * java.util.Objects.hashCode(getKey()) + java.util.Objects.hashCode(getValue());
  }

  @Override
  public boolean equals(Object other) {
    return super.equals(other);
  }
}

package org.fingerpost.core.store;

/** The database could not be read or written, most often because the phone is full. */
public final class StorageException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public StorageException(String message) {
    super(message);
  }

  public StorageException(Exception cause) {
    super(cause.getMessage(), cause);
  }
}

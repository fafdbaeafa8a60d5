package org.fingerpost.core.base;

import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertSame;

import java.util.concurrent.CompletableFuture;
import org.junit.Test;

public class ThreadsTest {
  @Test
  public void delayedAndImmediateTasksShareOneThreadAndTheNetworkDoesNot() throws Exception {
    Threads threads = new Threads();
    CompletableFuture<Thread> now = new CompletableFuture<>();
    CompletableFuture<Thread> later = new CompletableFuture<>();
    CompletableFuture<Thread> network = new CompletableFuture<>();
    threads.onCore(() -> later.complete(Thread.currentThread()), 1);
    threads.onCore(() -> now.complete(Thread.currentThread()), 0);
    threads.onNetwork(() -> network.complete(Thread.currentThread()));
    assertSame(now.get(), later.get());
    assertNotEquals(now.get(), network.get());
  }
}

package org.fingerpost.support;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.fingerpost.core.base.Clock;
import org.fingerpost.core.base.Workers;

/** Clocks and workers on one thread, where time passes only when told to. */
public final class VirtualTime implements Clock, Workers {
  private record Task(long dueMs, long order, Runnable body) {}

  private final PriorityQueue<Task> tasks =
      new PriorityQueue<>(Comparator.comparingLong(Task::dueMs).thenComparingLong(Task::order));
  private long order;
  private long uptimeMs = 1_000_000;
  public long wallOffsetMs = System.currentTimeMillis() - uptimeMs;
  /** How long a request waits before it goes out. */
  public long latencyMs;

  @Override
  public long uptimeMs() {
    return uptimeMs;
  }

  @Override
  public long wallMs() {
    return uptimeMs + wallOffsetMs;
  }

  @Override
  public void onCore(Runnable task, long delayMs) {
    tasks.add(new Task(uptimeMs + delayMs, order++, task));
  }

  @Override
  public void onNetwork(Runnable task) {
    onCore(task, latencyMs);
  }

  public void pass(long ms) {
    long endMs = uptimeMs + ms;
    while (!tasks.isEmpty() && tasks.peek().dueMs() <= endMs) {
      Task task = tasks.poll();
      uptimeMs = Math.max(uptimeMs, task.dueMs());
      task.body().run();
    }
    uptimeMs = endMs;
  }

  /** The phone is suspended: its uptime runs on, but its timers do not. */
  public void sleep(long ms) {
    uptimeMs += ms;
    List<Task> pending = List.copyOf(tasks);
    tasks.clear();
    pending.forEach(task -> tasks.add(new Task(task.dueMs() + ms, task.order(), task.body())));
  }

  public boolean idle() {
    return tasks.isEmpty();
  }

  /** What the death of the process does to everything pending. */
  public void forgetTasks() {
    tasks.clear();
  }
}

/* GLib builds its locks on futexes, which ThreadSanitizer cannot see. The linker sends our calls
 * here, to tell it what they order. */
#include <glib.h>

/* Declared here, since clang-tidy comes without the sanitizers' headers. */
void __tsan_acquire(void *address);
void __tsan_release(void *address);

#define WRAP(name)                                                                                 \
    __typeof__(name) real_##name __asm__("__real_" #name), wrap_##name __asm__("__wrap_" #name)

WRAP(g_mutex_lock);
WRAP(g_mutex_unlock);
WRAP(g_cond_wait);
WRAP(g_cond_wait_until);
WRAP(g_atomic_rc_box_release);
WRAP(g_atomic_rc_box_release_full);

static _Thread_local GDestroyNotify clear_box;

void
wrap_g_mutex_lock(GMutex *mutex)
{
    real_g_mutex_lock(mutex);
    __tsan_acquire(mutex);
}

void
wrap_g_mutex_unlock(GMutex *mutex)
{
    __tsan_release(mutex);
    real_g_mutex_unlock(mutex);
}

void
wrap_g_cond_wait(GCond *condition, GMutex *mutex)
{
    __tsan_release(mutex);
    real_g_cond_wait(condition, mutex);
    __tsan_acquire(mutex);
}

gboolean
wrap_g_cond_wait_until(GCond *condition, GMutex *mutex, gint64 deadline)
{
    __tsan_release(mutex);
    gboolean was_signaled = real_g_cond_wait_until(condition, mutex, deadline);
    __tsan_acquire(mutex);
    return was_signaled;
}

static void
acquire_and_clear(gpointer box)
{
    __tsan_acquire(box);
    if (clear_box)
        clear_box(box);
}

/* Whoever drops the last reference comes after all who dropped theirs. */
void
wrap_g_atomic_rc_box_release_full(gpointer box, GDestroyNotify clear)
{
    clear_box = clear;
    __tsan_release(box);
    real_g_atomic_rc_box_release_full(box, acquire_and_clear);
}

void
wrap_g_atomic_rc_box_release(gpointer box)
{
    wrap_g_atomic_rc_box_release_full(box, NULL);
}

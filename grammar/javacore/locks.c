/* The LOCKS section. Before Java 7 it alone says which thread holds or awaits a monitor. It comes
 * before the threads, so it is remembered in a hash table whose keys are their addresses. */
#include "grammar/javacore/javacore.h"

enum { CHAINS = 4096 };

typedef struct jl_tie {
    int64_t key;
    int64_t other;    /* the ident of the monitor's owner, unless the kind says otherwise */
    uint32_t monitor; /* its offset in `monitors` */
    uint32_t next;    /* in its chain, from 1 */
    jl_tie_kind kind;
} jl_tie;

/* Idents are small, and no address is negative. */
static int64_t key_of_ident(int64_t ident) {
    return ident == JL_NONE ? JL_NONE : -1 - ident;
}

static uint32_t *chain_of(const jl_javacore *j, int64_t key) {
    return (uint32_t *)j->chains.bytes + ((uint64_t)key * 0x9E3779B97F4A7C15U >> 40) % CHAINS;
}

/* The key's tie after this one, or its first after NULL. The latest comes first. */
static const jl_tie *next_tie(const jl_javacore *j, int64_t key, const jl_tie *tie) {
    if (!j->ties.length || key == JL_NONE)
        return NULL;
    for (uint32_t next = tie ? tie->next : *chain_of(j, key); next; next = tie->next) {
        tie = (const jl_tie *)j->ties.bytes + (next - 1);
        if (tie->key == key)
            return tie;
    }
    return NULL;
}

static const jl_tie *find_tie(const jl_javacore *j, int64_t key, jl_tie_kind kind) {
    const jl_tie *tie = next_tie(j, key, NULL);
    while (tie && tie->kind != kind)
        tie = next_tie(j, key, tie);
    return tie;
}

static bool has_room(jl_javacore *j) {
    if (j->ties.length + j->monitors.arena.length < 2 * (size_t)JL_MAX_EVENT_BYTES)
        return true;
    jl_jvm_limit(j->reader.jvm, "the monitors of one javacore");
    return false;
}

static void add_tie(jl_javacore *j, int64_t key, jl_tie_kind kind, int64_t other) {
    if (!has_room(j))
        return;
    if (!j->chains.length) {
        memset(jl_buffer_reserve(&j->chains, CHAINS * sizeof(uint32_t)), 0,
               CHAINS * sizeof(uint32_t));
        j->chains.length = CHAINS * sizeof(uint32_t);
    }
    uint32_t *chain = chain_of(j, key);
    jl_tie tie = {key, other, j->place.monitor.offset, *chain, kind};
    jl_buffer_add(&j->ties, (jl_text){(const char *)&tie, sizeof tie});
    *chain = (uint32_t)(j->ties.length / sizeof tie);
}

static bool begin_monitor(jl_javacore *j) {
    j->place.monitor = (jl_node){0};
    j->place.owner_ident = JL_NONE;
    if (!has_room(j))
        return false;
    jl_keep_line(j->reader.jvm, &j->monitors);
    j->place.monitor = jl_item(&j->monitors, JL_THREAD_LOCKS);
    return true;
}

void jl_javacore_monitor(jl_javacore *j, jl_text object) {
    if (begin_monitor(j))
        jl_javacore_object(j, j->place.monitor, JL_LOCK_CLASS, JL_LOCK_ADDRESS, object);
}

void jl_javacore_tie(jl_javacore *j, int64_t address, jl_tie_kind kind) {
    if (!j->place.monitor.record || !has_room(j))
        return;
    jl_keep_line(j->reader.jvm, &j->monitors);
    add_tie(j, address, kind, j->place.owner_ident);
}

void jl_javacore_owner(jl_javacore *j, jl_text name) {
    if (j->place.monitor.record)
        jl_put_text(j->place.monitor, JL_LOCK_OWNER, name);
}

void jl_javacore_flat_owner(jl_javacore *j, int64_t ident) {
    jl_javacore_tie(j, key_of_ident(ident), JL_TIE_HOLDS);
}

void jl_javacore_entries(jl_javacore *j, int64_t count) {
    if (j->place.monitor.record)
        jl_put(j->place.monitor, JL_LOCK_ENTRIES, count);
}

void jl_javacore_ident(jl_javacore *j, int64_t ident, jl_text name, int64_t address) {
    if (!begin_monitor(j))
        return;
    jl_put_text(j->place.monitor, JL_LOCK_OWNER, name);
    add_tie(j, key_of_ident(ident), JL_TIE_NAME, JL_NONE);
    add_tie(j, address, JL_TIE_IDENT, ident);
}

static const jl_object *monitor_of(const jl_javacore *j, const jl_tie *tie) {
    return jl_follow(jl_view(&j->monitors), tie->monitor);
}

static jl_node add_lock(jl_javacore *j, const jl_tie *tie, const char *relation) {
    jl_node lock = jl_item(&j->reader.event, JL_THREAD_LOCKS);
    jl_put_text(lock, JL_LOCK_RELATION, jl_text_of(relation));
    jl_copy_field(lock, monitor_of(j, tie), JL_LOCK_CLASS, JL_REPLACE);
    jl_copy_field(lock, monitor_of(j, tie), JL_LOCK_ADDRESS, JL_REPLACE);
    return lock;
}

/* The Classic VM lets a thread that wants a flat lock wait to be notified, outside Object.wait. */
static void add_awaited(jl_javacore *j, const jl_tie *tie) {
    jl_javacore_thread *thread = &j->place.thread;
    bool enters = tie->kind == JL_TIE_ENTERS ||
                  (tie->other != JL_NONE && thread->frames && thread->call != JL_CALLS_WAIT);
    if (enters)
        thread->state = JL_J9_BLOCKED;
    jl_node lock = add_lock(j, tie, enters ? "waiting to lock" : "waiting on");
    const jl_tie *owner = find_tie(j, key_of_ident(tie->other), JL_TIE_NAME);
    jl_copy_field(lock, monitor_of(j, owner ? owner : tie), JL_LOCK_OWNER, JL_REPLACE);
    jl_put(lock, JL_LOCK_DEPTH, thread->frames ? 0 : JL_NONE);
}

static void add_locks(jl_javacore *j, int64_t key, bool held) {
    for (const jl_tie *tie = NULL; (tie = next_tie(j, key, tie));) {
        if (held && tie->kind == JL_TIE_HOLDS)
            jl_copy_field(add_lock(j, tie, "locked"), monitor_of(j, tie), JL_LOCK_ENTRIES,
                          JL_REPLACE);
        else if (!held && (tie->kind == JL_TIE_ENTERS || tie->kind == JL_TIE_AWAITS_NOTICE))
            add_awaited(j, tie);
    }
}

void jl_javacore_add_monitors(jl_javacore *j) {
    const jl_javacore_thread *thread = &j->place.thread;
    for (size_t i = 0; i < JL_COUNT(thread->addresses) && !thread->names_awaited; i++)
        add_locks(j, thread->addresses[i], false);
    for (size_t i = 0; i < JL_COUNT(thread->addresses) && !thread->names_held; i++) {
        const jl_tie *ident = find_tie(j, thread->addresses[i], JL_TIE_IDENT);
        add_locks(j, thread->addresses[i], true);
        add_locks(j, ident ? key_of_ident(ident->other) : JL_NONE, true);
    }
}

/* Java 1.4 prints a cycle again from each of its threads, and those copies are left as text. */
void jl_javacore_begin_cycle(jl_javacore *j, jl_text name, int64_t address) {
    if (!jl_javacore_is_in(j, JL_KIND_DEADLOCK) && !find_tie(j, address, JL_TIE_DEADLOCKED))
        jl_javacore_begin(j, JL_KIND_DEADLOCK);
    jl_buffer_assign(&j->waiter, name);
    j->place.first_in_cycle = address;
}

void jl_javacore_wait(jl_javacore *j) {
    j->place.wait = (jl_node){0};
    j->place.is_closed = false;
    if (!jl_javacore_is_in(j, JL_KIND_DEADLOCK))
        return;
    j->place.wait = jl_item(&j->reader.event, JL_THREAD_CYCLE);
    jl_put_text(j->place.wait, JL_WAIT_NAME, jl_buffer_text(&j->waiter));
}

void jl_javacore_wait_for(jl_javacore *j, jl_text object) {
    if (j->place.wait.record)
        jl_javacore_object(j, j->place.wait, JL_WAIT_CLASS, JL_WAIT_ADDRESS, object);
}

void jl_javacore_held_by(jl_javacore *j, jl_text name, int64_t address) {
    if (!j->place.wait.record)
        return;
    jl_put_text(j->place.wait, JL_WAIT_HELD_BY, name);
    jl_buffer_assign(&j->waiter, name);
    j->place.is_closed =
        find_tie(j, address, JL_TIE_DEADLOCKED) || address == j->place.first_in_cycle;
    add_tie(j, address, JL_TIE_DEADLOCKED, JL_NONE);
}

void jl_javacore_end_cycle(jl_javacore *j) {
    if (!j->place.is_closed)
        jl_javacore_damage(j);
    else if (jl_javacore_is_in(j, JL_KIND_DEADLOCK))
        jl_javacore_write(j);
}

// Calls from several of the host's threads.

#include "check.h"

#include <pthread.h>

static void *fail_on_another_thread(void *unused) {
    CHECK(strcmp(carom_error_get_message(), "") == 0);
    CHECK(carom_world_step(NULL, 1) == CAROM_ERROR_INVALID_ARGUMENT);
    CHECK(strcmp(carom_error_get_message(), "world is null") == 0);
    return unused;
}

static void each_thread_has_its_own_message(void) {
    pthread_t thread;
    CHECK(carom_body_def_init(NULL, 8) == CAROM_ERROR_INVALID_ARGUMENT);
    CHECK(pthread_create(&thread, NULL, fail_on_another_thread, NULL) == 0 && pthread_join(thread, NULL) == 0);
    CHECK(strcmp(carom_error_get_message(), "def is null") == 0);
}

static void *read_many_times(void *body) {
    for (int k = 0; k < 1000; k++) NEAR(state_of(*(CaromBodyId *)body).position.x, 7, 0);
    return NULL;
}

static void threads_read_one_world_together(void) {
    start_in_space();
    pthread_t threads[3];
    CaromBodyId body = ball(7, 1);
    for (size_t k = 0; k < COUNT(threads); k++) CHECK(pthread_create(&threads[k], NULL, read_many_times, &body) == 0);
    for (size_t k = 0; k < COUNT(threads); k++) CHECK(pthread_join(threads[k], NULL) == 0);
}

int main(void) {
    RUN(each_thread_has_its_own_message);
    RUN(threads_read_one_world_together);
    return finish();
}

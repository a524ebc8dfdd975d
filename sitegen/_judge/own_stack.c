/* Runs main on a stack of STACK_BYTES, where the shell's hard limit forbids one so large.
   It is linked with --wrap=main, and compiles as C and as C++. */

#include <pthread.h>
#include <stdlib.h>

int learners_main(int, char **) __asm__("__real_main");
int start(int, char **) __asm__("__wrap_main");

static void *run(void *arguments) { exit(learners_main(1, (char **)arguments)); }

int start(int count, char **arguments) {
  pthread_attr_t wanted;
  pthread_t thread;
  pthread_attr_init(&wanted);
  pthread_attr_setstacksize(&wanted, STACK_BYTES);
  if (pthread_create(&thread, &wanted, run, arguments)) return learners_main(count, arguments);
  return pthread_join(thread, NULL);
}

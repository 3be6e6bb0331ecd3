/* Linked into a C or C++ program under trial. GRIDLAB_RIG holds the change to
 * run and the milliseconds of processor time to allow. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <time.h>

enum { TIMEOUT_STATUS = 124, MAX_MARKS = 4096 };

int gridlab_change;
int gridlab_mark(int mark);

static void time_out(int signal_number) {
    (void)signal_number;
    _Exit(TIMEOUT_STATUS);
}

static void limit(int resource, rlim_t most) {
    const struct rlimit both = {most, most};
    setrlimit(resource, &both);
}

/* This runs before the program's own initialisers, which may hold changes. */
__attribute__((constructor(101))) static void start(void) {
    char *rest = getenv("GRIDLAB_RIG");
    if (rest == NULL) return;
    gridlab_change = (int)strtol(rest, &rest, 10);
    const long milliseconds = strtol(rest, NULL, 10);
    const struct itimerval timer = {{0, 0}, {milliseconds / 1000, (int)(milliseconds % 1000 * 1000)}};
    signal(SIGPROF, time_out);
    setitimer(ITIMER_PROF, &timer, NULL);
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_FSIZE, (rlim_t)4 << 20);
    limit(RLIMIT_AS, (rlim_t)2 << 30);
}

/* Notes the marks that are passed from 0.4 s to 0.8 s, and then ends the program. */
int gridlab_mark(int mark) {
    static unsigned calls;
    static double seconds;
    static char passed[MAX_MARKS];
    if (++calls % 64 == 0) seconds = (double)clock() / CLOCKS_PER_SEC;
    if (seconds > 0.4 && mark < MAX_MARKS) passed[mark] = 1;
    if (seconds < 0.8) return 0;
    FILE *marks = fopen("marks", "w");
    if (marks != NULL) {
        for (int i = 0; i < MAX_MARKS; i++)
            if (passed[i]) fprintf(marks, "%d\n", i);
        fclose(marks);
    }
    _Exit(0);
}

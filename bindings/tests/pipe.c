/* Answers each line of standard input, after seeing that null pointers are taken calmly. */

#define _POSIX_C_SOURCE 200809L
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "delvekit.h"

int main(void) {
    Delvekit *handle = delvekit_open();
    char *refusals[] = {delvekit_request(NULL, "{}"), delvekit_request(handle, NULL), delvekit_request(handle, "\xff")};
    for (size_t at = 0; at < sizeof refusals / sizeof *refusals; at++) {
        assert(strstr(refusals[at], "\"response\":\"error\""));
        delvekit_free(refusals[at]);
    }
    delvekit_free(NULL);
    delvekit_close(NULL);

    char *line = NULL;
    size_t room = 0;
    while (getline(&line, &room, stdin) > 0) {
        char *answer = delvekit_request(handle, line);
        puts(answer);
        delvekit_free(answer);
    }
    free(line);
    delvekit_close(handle);
}

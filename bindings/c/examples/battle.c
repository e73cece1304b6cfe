/* Plays a battle to its end. A real program would read the answers with a JSON library. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "delvekit.h"

/* Sends a request, and returns whether its answer has `wanted` in it. */
static int ask(Delvekit *game, const char *request, const char *wanted) {
    char *answer = delvekit_request(game, request);
    if (strstr(answer, "\"response\":\"error\"")) {
        fprintf(stderr, "%s\n", answer);
        exit(EXIT_FAILURE);
    }
    int is_found = strstr(answer, wanted) != NULL;
    delvekit_free(answer);
    return is_found;
}

int main(void) {
    Delvekit *game = delvekit_open();
    ask(game, "{\"request\": \"pack\", \"bundled\": \"arena\"}", "");
    ask(game, "{\"request\": \"start\", \"seed\": \"7\"}", "");

    int turns = 1;
    while (!ask(game, "{\"request\": \"apply\", \"command\": {\"do\": \"auto\"}}", "\"outcome\":")) {
        turns++;
    }
    int won = ask(game, "{\"request\": \"view\"}", "\"outcome\":\"victory\"");
    printf("The left side %s after %d turns.\n", won ? "won" : "lost", turns);

    delvekit_close(game);
    return EXIT_SUCCESS;
}

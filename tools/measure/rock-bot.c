/* The least that a bot can be, so that a benchmark sees the cost of everything else. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int
main(void)
{
    char lines[64];
    ssize_t size;

    /* Each question arrives in one piece, and only "throw" has a t. */
    while ((size = read(STDIN_FILENO, lines, sizeof lines)) > 0) {
        if (memchr(lines, 't', size) && write(STDOUT_FILENO, "R\n", 2) != 2)
            return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

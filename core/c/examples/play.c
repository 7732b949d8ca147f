// play SAVE [WORDS]: Hangman with the dictionary image WORDS, or without it Battleship.
//
// Type a letter, or a cell such as D4. "?" plays a hint and "<" takes a move back. The game is kept
// in the file SAVE, so the next run goes on with it.

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "parlor.h"

enum { SLICE = 1000 };

static uint8_t memory[PARLOR_BATTLESHIP_BYTES + PARLOR_HANGMAN_BYTES], words[1 << 20], stored[512];
static ParlorGame *game;

static void check(ParlorStatus status) {
    if (status <= PARLOR_STATUS_WORKING) return;
    fprintf(stderr, "error: %s\n", parlor_message(game));
    exit(EXIT_FAILURE);
}

static size_t load(const char *path, uint8_t *bytes, size_t room) {
    FILE *file = fopen(path, "rb");
    if (!file) return 0;
    size_t size = fread(bytes, 1, room, file);
    fclose(file);
    return size;
}

static void store(const char *path) {
    const uint8_t *save;
    size_t size;
    check(parlor_save(game, &save, &size));
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(save, 1, size, file) != size || fclose(file) != 0) perror(path);
}

static void draw(void) {
    ParlorHangmanView gallows;
    ParlorBattleshipView mine, theirs;
    if (parlor_hangman_view(game, &gallows) == PARLOR_STATUS_OK) {
        printf("%s, %d misses left %s\n", gallows.board, gallows.misses_left, gallows.secret);
        return;
    }
    check(parlor_battleship_view(game, 0, 0, &mine));
    check(parlor_battleship_view(game, 1, 0, &theirs));
    puts("  1234567890  1234567890");
    for (int y = 0; y < mine.height; y++) {
        printf("%c %.10s  %.10s\n", 'A' + y, mine.squares[y], theirs.squares[y]);
    }
}

static ParlorStatus obey(const char *line, bool is_hangman) {
    ParlorMove move = {.kind = is_hangman ? PARLOR_KIND_CALL : PARLOR_KIND_FIRE, .letter = line[0]};
    move.y = (uint8_t)(toupper((unsigned char)line[0]) - 'A');
    move.x = (uint8_t)(atoi(line + 1) - 1);
    if (line[0] == '<') return parlor_undo(game);
    while (line[0] == '?' && parlor_hint(game, SLICE, &move) == PARLOR_STATUS_WORKING) continue;
    return parlor_play(game, &move);
}

int main(int count, char **arguments) {
    if (count < 2) return fputs("usage: play SAVE [WORDS]\n", stderr), EXIT_FAILURE;
    bool is_hangman = count > 2;
    size_t size = is_hangman ? load(arguments[2], words, sizeof words) : 0;
    const ParlorRules *rules = is_hangman ? &PARLOR_HANGMAN : &PARLOR_BATTLESHIP;
    check(parlor_open(&game, rules, memory, sizeof memory, words, size));

    if ((size = load(arguments[1], stored, sizeof stored)) > 0) {
        check(parlor_restore(game, stored, size));
    } else {
        uint32_t seed = (uint32_t)time(NULL);
        check(parlor_start(game, &(ParlorSettings){.seed = seed, .level = PARLOR_LEVEL_MEDIUM}));
        ParlorMove fleet = {.kind = PARLOR_KIND_SCATTER, .number = seed};
        if (!is_hangman) check(parlor_play(game, &fleet));
    }
    for (char line[80] = "";;) {
        // A screen would draw a frame between the slices.
        while (parlor_turn(game) == PARLOR_TURN_MACHINE) check(parlor_think(game, SLICE));
        store(arguments[1]);
        draw();
        if (parlor_turn(game) != PARLOR_TURN_PERSON) break;
        if (!fgets(line, sizeof line, stdin)) return EXIT_SUCCESS;
        if (obey(line, is_hangman) != PARLOR_STATUS_OK) puts(parlor_message(game));
    }
    puts(parlor_turn(game) == PARLOR_TURN_WON ? "You win." : "You lose.");
    return EXIT_SUCCESS;
}

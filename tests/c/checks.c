// Calls all of parlor.h, and returns the line of the first check that fails. It needs no C library,
// so that it links for every target. The macro WORDS, from .ci/c, has the bytes of a dictionary image.

#include "parlor.h"
#include "words.h"

#define CHECK(condition) do { if (!(condition)) return __LINE__; } while (0)
#define GIVES(status, call) CHECK((call) == PARLOR_STATUS_##status)

static const uint8_t words[] = {WORDS};
static uint8_t memories[2][16384], stored[1024];
static ParlorGame *game, *twin;

#if __STDC_HOSTED__
#include <stdio.h>
#else
void abort(void) { __builtin_trap(); }
#endif

static bool has(const char *text, size_t size, const char *part) {
    for (size_t start = 0, at = 0; start + at < size;) {
        if (text[start + at] != part[at]) start++, at = 0;
        else if (!part[++at]) return true;
    }
    return false;
}

static size_t length(const char *text) {
    size_t size = 0;
    while (text[size]) size++;
    return size;
}

static bool says(const char *part) {
    return has(parlor_message(game), length(parlor_message(game)), part);
}

static size_t store(ParlorGame *from) {
    const uint8_t *save;
    size_t size = 0;
    parlor_save(from, &save, &size);
    for (size_t at = 0; at < size; at++) stored[at] = save[at];
    return size;
}

static ParlorStatus follow_hint(ParlorGame *table) {
    ParlorMove move;
    ParlorStatus status;
    while ((status = parlor_hint(table, 500, &move)) == PARLOR_STATUS_WORKING) continue;
    return status == PARLOR_STATUS_OK ? parlor_play(table, &move) : status;
}

// Follows the hints to the end. At each turn a twin goes on from the save, and must stay in step.
static int play_out(const ParlorRules *rules, size_t bytes, ParlorSettings settings) {
    GIVES(OK, parlor_open(&game, rules, memories[0] + 1, bytes, words, sizeof words));
    GIVES(NO_GAME, parlor_undo(game));
    GIVES(OK, parlor_start(game, &settings));
    for (int turn = 0;; turn++) {
        CHECK(turn < 200);
        while (parlor_turn(game) == PARLOR_TURN_MACHINE) CHECK(parlor_think(game, 500) <= PARLOR_STATUS_WORKING);
        if (parlor_turn(game) != PARLOR_TURN_PERSON) return 0;

        size_t size = store(game);
        GIVES(OK, parlor_open(&twin, rules, memories[1] + 1, bytes, words, sizeof words));
        GIVES(BAD_SAVE, parlor_restore(twin, stored, size - 1));
        GIVES(OK, parlor_restore(twin, stored, sizeof stored));
        GIVES(OK, follow_hint(twin));
        GIVES(OK, follow_hint(game));
        GIVES(OK, parlor_undo(game));
        GIVES(OK, follow_hint(game));

        const uint8_t *save;
        GIVES(OK, parlor_save(game, &save, &size));
        CHECK(store(twin) == size);
        for (size_t at = 0; at < size; at++) CHECK(save[at] == stored[at]);
    }
}

#define PLAY_OUT(name, ...) do { \
    int line = play_out(&PARLOR_##name, PARLOR_##name##_BYTES, (ParlorSettings){__VA_ARGS__}); \
    if (line) return line; \
} while (0)

static int every_game_is_played_out(void) {
    ParlorBattleshipView sea;
    PLAY_OUT(BATTLESHIP, .seed = 1, .level = PARLOR_LEVEL_HARD);
    GIVES(OK, parlor_battleship_view(game, parlor_turn(game) == PARLOR_TURN_WON, 0, &sea));
    CHECK(sea.sunk == 0x1F && sea.shots >= 17 && sea.squares[sea.last_y][sea.last_x] == 'X');
    PLAY_OUT(BATTLESHIP, .seats = PARLOR_SEATS_TWO_PEOPLE, .p_and_q = true);

    ParlorHangmanView gallows;
    PLAY_OUT(HANGMAN, .seed = 2, .level = PARLOR_LEVEL_HARD, .letters = 6, .tries = 26);
    GIVES(OK, parlor_hangman_view(game, &gallows));
    CHECK(parlor_turn(game) == PARLOR_TURN_WON && length(gallows.secret) == 6);
    CHECK(has(gallows.board, 6, gallows.secret));
    PLAY_OUT(HANGMAN, .seats = PARLOR_SEATS_MACHINE_GUESSES);

    ParlorGuessWordView guesses;
    PLAY_OUT(GUESS_WORD, .seed = 3, .tries = 20);
    GIVES(OK, parlor_guess_word_view(game, 0, &guesses));
    GIVES(OK, parlor_guess_word_view(game, guesses.made - 1, &guesses));
    CHECK(guesses.matches == 5 && has(guesses.guess, 5, guesses.secret));

    ParlorPseudominionView deal;
    PLAY_OUT(PSEUDOMINION, .seed = 4);
    GIVES(OK, parlor_pseudominion_view(game, &deal));
    uint32_t score = 0;
    for (int card = 0; card < deal.count; card++) score += deal.cards[card].is_played * deal.cards[card].score;
    CHECK(parlor_turn(game) == PARLOR_TURN_SCORED && score > 0 && score == deal.score);

    ParlorScrabbleView board;
    PLAY_OUT(SCRABBLE, .seed = 5);
    GIVES(OK, parlor_scrabble_view(game, &board));
    CHECK(board.score > 0 && board.count == 30 && board.nodes[0].neighbours == (1 << 1 | 1 << board.width));
    return 0;
}

#define START(name, ...) do { \
    GIVES(OK, parlor_open(&game, &PARLOR_##name, memories[0], PARLOR_##name##_BYTES, words, sizeof words)); \
    GIVES(OK, parlor_start(game, &(ParlorSettings){__VA_ARGS__})); \
} while (0)
#define PLAYS(status, name, ...) GIVES(status, parlor_play(game, &(ParlorMove){.kind = PARLOR_KIND_##name, __VA_ARGS__}))

static int every_kind_of_move_is_understood(void) {
    ParlorBattleshipView sea;
    START(BATTLESHIP, .seats = PARLOR_SEATS_TWO_PEOPLE);
    PLAYS(OK, SCATTER, .number = 1);
    PLAYS(OK, SCATTER, .number = 2);
    PLAYS(OK, FIRE, .x = 3, .y = 7);
    GIVES(OK, parlor_battleship_view(game, 1, 0, &sea));
    CHECK(sea.player == 1 && sea.last_x == 3 && sea.last_y == 7 && sea.squares[7][3] != '.');

    ParlorHangmanView gallows;
    START(HANGMAN, .seats = PARLOR_SEATS_TWO_PEOPLE);
    PLAYS(OK, LENGTH, .number = 3);
    PLAYS(OK, CALL, .letter = 'E');
    PLAYS(OK, ANSWER, .number = 6);
    GIVES(OK, parlor_hangman_view(game, &gallows));
    CHECK(has(gallows.board, 3, "_ee"));
    START(HANGMAN, .seats = PARLOR_SEATS_TWO_PEOPLE);
    PLAYS(OK, CHOOSE, .word = "Bet");
    PLAYS(OK, CALL, .letter = 't');
    GIVES(OK, parlor_hangman_view(game, &gallows));
    CHECK(has(gallows.board, 3, "__t"));

    ParlorGuessWordView guesses;
    START(GUESS_WORD, .seats = PARLOR_SEATS_TWO_PEOPLE, .letters = 4);
    PLAYS(OK, CHOOSE, .word = "time");
    PLAYS(OK, GUESS, .word = "same");
    GIVES(OK, parlor_guess_word_view(game, 0, &guesses));
    CHECK(guesses.matches == 2);

    ParlorPseudominionView deal;
    START(PSEUDOMINION, .seed = 4);
    PLAYS(OK, CARD, .number = 1);
    GIVES(OK, parlor_pseudominion_view(game, &deal));
    CHECK(deal.cards[1].is_played && deal.cards[0].is_held);

    // Any two tiles of the rack, on two empty nodes of the top row, until they spell a word.
    ParlorScrabbleView board;
    START(SCRABBLE, .seed = 5);
    GIVES(OK, parlor_scrabble_view(game, &board));
    uint8_t at = board.nodes[0].tile || board.nodes[1].tile ? 2 : 0;
    ParlorMove move = {.kind = PARLOR_KIND_WORD, .walk = {at, at + 1}, .nodes = {at, at + 1}};
    int pair = 0;
    do {
        CHECK(pair < 400);
        move.word[0] = move.tiles[0] = board.rack[pair / 20];
        move.word[1] = move.tiles[1] = board.rack[pair++ % 20];
    } while (parlor_play(game, &move) != PARLOR_STATUS_OK);
    GIVES(OK, parlor_scrabble_view(game, &board));
    CHECK(board.score > 0 && board.nodes[at + 1].tile == move.tiles[1]);
    PLAYS(OK, FINISH, .number = 0);
    CHECK(parlor_turn(game) == PARLOR_TURN_SCORED);
    return 0;
}

static int bad_input_is_refused(void) {
    GIVES(BAD_ARGUMENT, parlor_open(NULL, &PARLOR_HANGMAN, memories[0], 4096, NULL, 0));
    GIVES(BAD_ARGUMENT, parlor_open(&game, NULL, memories[0], 4096, NULL, 0));
    GIVES(BAD_ARGUMENT, parlor_open(&game, &PARLOR_HANGMAN, NULL, 4096, NULL, 0));
    GIVES(BAD_ARGUMENT, parlor_open(&game, &PARLOR_HANGMAN, memories[0], 4096, NULL, 9));
    GIVES(OUT_OF_MEMORY, parlor_open(&game, &PARLOR_BATTLESHIP, memories[0], 1000, NULL, 0));
    CHECK(says("too small") && parlor_turn(game) == PARLOR_TURN_NO_GAME);
    GIVES(BAD_ARGUMENT, parlor_think(game, 1));
    GIVES(BAD_WORDS, parlor_open(&game, &PARLOR_HANGMAN, memories[0], 4096, words, 100));
    CHECK(says("cut"));
    GIVES(BAD_WORDS, parlor_start(game, &(ParlorSettings){0}));

    GIVES(OK, parlor_open(&game, &PARLOR_BATTLESHIP, memories[0], PARLOR_BATTLESHIP_BYTES, NULL, 0));
    GIVES(BAD_ARGUMENT, parlor_start(game, &(ParlorSettings){.level = 3}));
    GIVES(OK, parlor_start(game, &(ParlorSettings){.seats = PARLOR_SEATS_TWO_PEOPLE}));
    GIVES(BAD_ARGUMENT, parlor_play(game, &(ParlorMove){.kind = 200}));
    GIVES(BAD_ARGUMENT, parlor_play(game, &(ParlorMove){.kind = PARLOR_KIND_CALL, .letter = 'e'}));
    GIVES(ILLEGAL, parlor_play(game, &(ParlorMove){.kind = PARLOR_KIND_PLACE, .x = 255, .y = 2}));
    CHECK(says("C256"));
    GIVES(OK, parlor_play(game, &(ParlorMove){.kind = PARLOR_KIND_PLACE, .x = 9, .turned = true}));

    ParlorBattleshipView sea;
    ParlorHangmanView gallows;
    GIVES(BAD_ARGUMENT, parlor_hangman_view(game, &gallows));
    GIVES(BAD_ARGUMENT, parlor_battleship_view(game, 2, 2, &sea));
    GIVES(BAD_ARGUMENT, parlor_battleship_view(game, 0, 0, NULL));
    GIVES(OK, parlor_battleship_view(game, 0, 0, &sea));
    CHECK(sea.is_placing && sea.squares[4][9] == 'P' && sea.squares[5][9] == '.');
    GIVES(OK, parlor_battleship_view(game, 0, 1, &sea));
    CHECK(sea.squares[4][9] == '.');

    size_t size = store(game);
    GIVES(OK, parlor_open(&game, &PARLOR_HANGMAN, memories[0], 4096, words, sizeof words));
    GIVES(BAD_SAVE, parlor_restore(game, stored, size));
    CHECK(says("another game"));
    return 0;
}

static int a_device_answers_a_hello(void) {
    // From the byte vectors of the protocol.
    static const uint8_t hello[] = {0, 0x06, 0x01, 0x78, 0x56, 0x34, 0x12, 0x01, 0x05, 0xE5, 0x79, 0xD2, 0x0B, 0};
    ParlorDevice *device;
    GIVES(OUT_OF_MEMORY, parlor_device_open(&device, "from C", memories[0], 100, NULL, 0));
    GIVES(OK, parlor_device_open(&device, "from C", memories[0], sizeof memories[0], words, sizeof words));
    const uint8_t *answer = NULL;
    size_t size = 0;
    for (size_t at = 0; at < sizeof hello; at++) size = parlor_device_receive(device, hello[at], &answer);
    CHECK(has((const char *)answer, size, "from C"));
    return 0;
}

int main(void) {
    int line = every_game_is_played_out();
    if (!line) line = every_kind_of_move_is_understood();
    if (!line) line = bad_input_is_refused();
    if (!line) line = a_device_answers_a_hello();
#if __STDC_HOSTED__
    if (line) return fprintf(stderr, "checks.c:%d failed: %s\n", line, parlor_message(game)), 1;
#endif
    return line;
}

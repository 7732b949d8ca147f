// Parlor's games for C. docs/embedding.md has a tour. Generated from core/c/src by cbindgen.
//
// Nothing allocates or keeps global state. A call that fails changes nothing. A null pointer is
// refused, and any other must be valid. Use each game or device from one thread at a time.
// Without an operating system, the library needs only abort(), which no input should reach.

#ifndef PARLOR_H
#define PARLOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PARLOR_BATTLESHIP_BYTES 5120

#define PARLOR_GUESS_WORD_BYTES 3072

#define PARLOR_HANGMAN_BYTES 1536

#define PARLOR_PSEUDOMINION_BYTES 2048

#define PARLOR_SCRABBLE_BYTES 7168

// What a call returns. Above `PARLOR_STATUS_WORKING` it is an error: see `parlor_message`.
enum ParlorStatus
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  PARLOR_STATUS_OK,
  // The search has used its steps. Call again.
  PARLOR_STATUS_WORKING,
  // The move breaks a rule or is out of turn, or there is no move to take back.
  PARLOR_STATUS_ILLEGAL,
  // An argument is null, out of range or for another game.
  PARLOR_STATUS_BAD_ARGUMENT,
  // No game has been started or restored.
  PARLOR_STATUS_NO_GAME,
  PARLOR_STATUS_OUT_OF_MEMORY,
  // The words are missing or damaged, or none has the length.
  PARLOR_STATUS_BAD_WORDS,
  // The save is cut off or damaged, or of another game, word list or version.
  PARLOR_STATUS_BAD_SAVE,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ParlorStatus ParlorStatus;
#else
typedef uint8_t ParlorStatus;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Who moves next, or how the game ended for the guesser or for Battleship's first player.
enum ParlorTurn
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  PARLOR_TURN_NO_GAME,
  PARLOR_TURN_PERSON,
  PARLOR_TURN_MACHINE,
  PARLOR_TURN_WON,
  PARLOR_TURN_LOST,
  // Pseudominion or Scrabble is over. The view has the score.
  PARLOR_TURN_SCORED,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ParlorTurn ParlorTurn;
#else
typedef uint8_t ParlorTurn;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a move does, and so which of its fields count.
enum ParlorKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Battleship: places the next ship with its top left at `x` and `y`, and perhaps `turned`.
  PARLOR_KIND_PLACE,
  // Battleship: lays out the whole fleet at random, from the seed `number`.
  PARLOR_KIND_SCATTER,
  // Battleship: fires at `x` and `y`, from 0 at the top left.
  PARLOR_KIND_FIRE,
  // Hangman and Guess the Word: the host gives the secret `word`.
  PARLOR_KIND_CHOOSE,
  // Hangman: the host tells only the word's length, `number`, and will answer each call.
  PARLOR_KIND_LENGTH,
  // Hangman: calls `letter`.
  PARLOR_KIND_CALL,
  // Hangman: bit `n` of `number` says that the called letter stands at place `n`, from 0.
  PARLOR_KIND_ANSWER,
  // Guess the Word: tries `word`.
  PARLOR_KIND_GUESS,
  // Pseudominion: plays the card at index `number`.
  PARLOR_KIND_CARD,
  // Scrabble: lays `tiles` on `nodes`, and scores `word` along `walk`.
  PARLOR_KIND_WORD,
  // Scrabble: ends the game.
  PARLOR_KIND_FINISH,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ParlorKind ParlorKind;
#else
typedef uint8_t ParlorKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How well the machine plays Battleship. As Hangman's host it is cruel when hard, and else fair.
enum ParlorLevel
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  PARLOR_LEVEL_EASY,
  PARLOR_LEVEL_MEDIUM,
  PARLOR_LEVEL_HARD,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ParlorLevel ParlorLevel;
#else
typedef uint8_t ParlorLevel;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Who plays. Pseudominion and Scrabble are always for one person.
enum ParlorSeats
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // A person guesses the machine's word, or fights its fleet.
  PARLOR_SEATS_USUAL,
  // The machine guesses a person's word.
  PARLOR_SEATS_MACHINE_GUESSES,
  PARLOR_SEATS_TWO_PEOPLE,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ParlorSeats ParlorSeats;
#else
typedef uint8_t ParlorSeats;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// All five games behind the serial protocol. It lies in the memory that `parlor_device_open` was given.
typedef struct ParlorDevice ParlorDevice;

// A game in play. It lies in the memory that `parlor_open` was given.
typedef struct ParlorGame ParlorGame;

// One of the five games. A program links only those that it names.
typedef struct ParlorRules ParlorRules;

// One player's board.
typedef struct {
  // The player who places or fires next, or has won: 0 for the first, 1 for the second.
  uint8_t player;
  // Whether that player has ships still to place.
  bool is_placing;
  uint8_t width;
  uint8_t height;
  // By `y` and then `x`: `.` is blank, `o` a miss, `P` or `Q` a ship, `*` a hit and `X` destroyed.
  uint8_t squares[10][10];
  // The shots at this board, and where the latest fell.
  uint16_t shots;
  uint8_t last_x;
  uint8_t last_y;
  // Bit `n` is set once ship `n` is known to be sunk.
  uint16_t sunk;
} ParlorBattleshipView;

// Guess the Word, with one of its guesses.
typedef struct {
  // The guesses made, and what is left of the allowance.
  uint8_t made;
  uint8_t left;
  // The guess that was asked for, if it has been made, and its letters in the right place.
  char guess[33];
  uint8_t matches;
  // The word, once the game is over.
  char secret[33];
} ParlorGuessWordView;

// Hangman, as its guesser sees it.
typedef struct {
  // The word so far, with `_` for a blank. It is empty until the host has opened.
  char board[33];
  // The letters called, first to last.
  char calls[27];
  // The letter that waits for a `PARLOR_KIND_ANSWER`, or zero.
  char asked;
  uint8_t misses_left;
  // The word, once the game is over.
  char secret[33];
} ParlorHangmanView;

// A card's bonuses, and where it is. One that is neither held nor played is in the deck.
typedef struct {
  uint16_t draws;
  uint16_t score;
  uint16_t turns;
  bool is_held;
  bool is_played;
} ParlorCard;

// The whole deal, face up.
typedef struct {
  uint32_t score;
  uint32_t turns;
  uint8_t count;
  ParlorCard cards[20];
} ParlorPseudominionView;

// A place for a tile.
typedef struct {
  uint8_t multiplier;
  // A capital letter, `_` for a blank, or zero if it is empty.
  char tile;
  // Bit `n` is set if it is joined to node `n`.
  uint64_t neighbours;
} ParlorNode;

// The board, the rack and the score.
typedef struct {
  uint32_t score;
  char rack[21];
  // The `count` nodes lie in rows of `width`.
  uint8_t width;
  uint8_t count;
  ParlorNode nodes[36];
} ParlorScrabbleView;

// How to start a game. All zeros give the usual one.
typedef struct {
  // Decides all that is left to chance.
  uint64_t seed;
  // A `ParlorSeats`.
  uint8_t seats;
  // A `ParlorLevel`.
  uint8_t level;
  // Hangman and Guess the Word: the length of the word.
  uint8_t letters;
  // Hangman: the miss that loses. Guess the Word: the guesses allowed.
  uint8_t tries;
  // Battleship: the P and Q rules on 8 by 8, in place of the classic ones.
  bool p_and_q;
} ParlorSettings;

// A turn of any game. Text ends with a zero, and may be in either case.
typedef struct {
  // A `ParlorKind`.
  uint8_t kind;
  uint8_t x;
  uint8_t y;
  bool turned;
  uint32_t number;
  char letter;
  char word[33];
  // A node for each letter of the word.
  uint8_t walk[32];
  // Letters, or `_` for a blank.
  char tiles[21];
  // A node for each tile.
  uint8_t nodes[20];
} ParlorMove;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

extern const ParlorRules PARLOR_BATTLESHIP;

extern const ParlorRules PARLOR_GUESS_WORD;

extern const ParlorRules PARLOR_HANGMAN;

extern const ParlorRules PARLOR_PSEUDOMINION;

extern const ParlorRules PARLOR_SCRABBLE;

// Sets `*device` up in `memory`. It takes under 4 KiB of that, and the games get the rest.
//
// `words` is a dictionary image, or `NULL, 0`. It, `name` and `memory` must stay where they are for
// as long as the device is used.
ParlorStatus parlor_device_open(ParlorDevice **device,
                                const char *name,
                                void *memory,
                                size_t memory_size,
                                const uint8_t *words,
                                size_t words_size);

// Takes a byte from the line. If an answer is due, points `*answer` at it and returns its size.
//
// The answer is good until the next call. The byte that ends a request takes a slice of work.
size_t parlor_device_receive(ParlorDevice *device, uint8_t byte, const uint8_t **answer);

// The board of `owner`, 0 or 1, as `viewer` sees it. The machine is player 1.
ParlorStatus parlor_battleship_view(ParlorGame *game,
                                    uint8_t owner,
                                    uint8_t viewer,
                                    ParlorBattleshipView *view);

// The game, and the guess at `index`, from 0.
ParlorStatus parlor_guess_word_view(ParlorGame *game, uint8_t index, ParlorGuessWordView *view);

ParlorStatus parlor_hangman_view(ParlorGame *game, ParlorHangmanView *view);

ParlorStatus parlor_pseudominion_view(ParlorGame *game, ParlorPseudominionView *view);

ParlorStatus parlor_scrabble_view(ParlorGame *game, ParlorScrabbleView *view);

// Sets `*game` up in `memory`, which needs the game's `PARLOR_..._BYTES`, or more.
//
// `words` is an image from `parlor dict build`, which is checked here and then read in place. A game
// without words takes `NULL, 0`. Both must stay where they are for as long as the game is used.
// There is nothing to close. After an error, `*game` is good only for `parlor_message`.
ParlorStatus parlor_open(ParlorGame **game,
                         const ParlorRules *rules,
                         void *memory,
                         size_t memory_size,
                         const uint8_t *words,
                         size_t words_size);

// Why the latest call failed, such as "'e' has been called already".
const char *parlor_message(const ParlorGame *game);

// Starts a new game in place of any other. The machine may have the first turn.
ParlorStatus parlor_start(ParlorGame *game, const ParlorSettings *settings);

// Who moves next.
ParlorTurn parlor_turn(const ParlorGame *game);

// Makes a person's move.
ParlorStatus parlor_play(ParlorGame *game, const ParlorMove *made);

// Works for about `steps` on the machine's move, and makes it once it is found. Views show it.
ParlorStatus parlor_think(ParlorGame *game, uint32_t steps);

// Works for about `steps` on a move for the person, and sets `*hint` once it is found.
ParlorStatus parlor_hint(ParlorGame *game, uint32_t steps, ParlorMove *hint);

// Takes back the last move that a person made, and the machine's moves after it.
ParlorStatus parlor_undo(ParlorGame *game);

// Points `*save` at the `*size` bytes to store. They are good until the game's next call.
ParlorStatus parlor_save(ParlorGame *game, const uint8_t **save, size_t *size);

// Goes on with a copy of a save, in place of any game. Bytes after its end are ignored.
ParlorStatus parlor_restore(ParlorGame *game, const uint8_t *save, size_t size);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* PARLOR_H */

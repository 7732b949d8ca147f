/* nRF51822: 256 KiB of flash and 16 KiB of RAM. */
MEMORY
{
  FLASH      : ORIGIN = 0x00000000, LENGTH = 64K
  DICTIONARY : ORIGIN = 0x00010000, LENGTH = 184K
  SAVES      : ORIGIN = 0x0003E000, LENGTH = 8K

  /* Lowest, so that an overflow faults instead of spoiling a game. */
  STACK      : ORIGIN = 0x20000000, LENGTH = 8K
  RAM        : ORIGIN = 0x20002000, LENGTH = 8K
}

_stack_end = ORIGIN(STACK);
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
_dictionary_start = ORIGIN(DICTIONARY);
_dictionary_end = ORIGIN(DICTIONARY) + LENGTH(DICTIONARY);
_saves_start = ORIGIN(SAVES);
_saves_end = ORIGIN(SAVES) + LENGTH(SAVES);

// A word-parallel search for `maze` and `staircases`, with the slips that such code invites.
#pragma once

#include "gridcheck/grid.hpp"

namespace gridcheck::planted {

enum class BitSlip {
  none,
  lost_carry,        ///< A step to the right does not cross into the next word.
  lost_borrow,       ///< A step to the left does not cross into the word before.
  open_padding,      ///< The bits past the last column count as open cells.
  full_word_masked,  ///< A last word with no padding gets a mask of no bits.
};

Answer maze_by_bit_rows(const Instance& instance, BitSlip slip);
Answer staircases_by_bit_rows(const Instance& instance, BitSlip slip);

}  // namespace gridcheck::planted

#include "solvers/best_first/radix_queue.hpp"

#include <limits>
#include <random>
#include <set>

#include <gtest/gtest.h>

namespace gridcheck::solvers::best_first {
namespace {

TEST(RadixQueue, GivesEachItemOnceAndTheLeastKeyFirst) {
  for (const int bits : {0, 3, 6, 7, 20, 50}) {
    SCOPED_TRACE(testing::Message() << "keys rise by up to " << bits << " bits, which is also the seed");
    std::mt19937_64 random(bits);
    RadixQueue<int> queue;
    std::set<std::pair<Cost, int>> waiting;
    Cost last = 0;
    for (int item = 0; item < 3000 || !waiting.empty(); ++item) {
      if (waiting.empty() || (item < 3000 && random() % 5 < 3)) {
        const Cost key = last + static_cast<Cost>(random() % (std::uint64_t{1} << random() % (bits + 1)));
        queue.push(key, item);
        waiting.emplace(key, item);
      } else {
        const auto [key, taken] = queue.pop();
        ASSERT_EQ(key, waiting.begin()->first);
        ASSERT_EQ(waiting.erase({key, taken}), 1);
        last = key;
      }
      ASSERT_EQ(queue.empty(), waiting.empty());
    }
  }
}

TEST(RadixQueue, TakesTheLargestCost) {
  RadixQueue<char> queue;
  queue.push(std::numeric_limits<Cost>::max(), 'b');
  queue.push(0, 'a');
  EXPECT_EQ(queue.pop().item, 'a');
  EXPECT_EQ(queue.pop().item, 'b');
}

}  // namespace
}  // namespace gridcheck::solvers::best_first

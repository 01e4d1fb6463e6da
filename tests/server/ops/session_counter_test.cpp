// Tests the arithmetic behind the Agones session counter, on a fake clock.
#include "server/ops/agones/session_counter.hpp"

#include <gmock/gmock.h>

namespace nightshift::ops::agones::THIS_FILE {
namespace {

using std::chrono::seconds;

class Counting : public testing::Test {
 protected:
  // Returns the count, once it has been corrected.
  std::int64_t round() {
    counter.count += session_counter.correction(reading, counter, now);
    session_counter.confirm();
    return counter.count;
  }

  void open(std::size_t sessions) {
    reading.counts.sessions += sessions;
    reading.stats.sessions_opened += sessions;
  }

  SessionCounter session_counter{seconds(30)};
  SessionCounter::Instant now;
  Reading reading;
  Counter counter{.capacity = 10};
};

TEST_F(Counting, EachAllocationExpiresInItsOwnTime) {
  counter.count += 2;
  EXPECT_EQ(round(), 2);
  now += seconds(29);
  counter.count += 1;
  EXPECT_EQ(round(), 3);
  now += seconds(1);
  EXPECT_EQ(round(), 1);
  now += seconds(29);
  EXPECT_EQ(round(), 0);
  EXPECT_FALSE(session_counter.awaits_anyone());
}

TEST_F(Counting, AnAllocationThatWasJoinedLastsAsLongAsItsSession) {
  counter.count += 1;
  open(1);
  EXPECT_EQ(round(), 1);
  now += seconds(3600);
  EXPECT_EQ(round(), 1);
  reading.counts.sessions = 0;
  EXPECT_EQ(round(), 0);
}

TEST_F(Counting, ASessionThatCameAndWentBetweenTwoLooksUsesItsAllocation) {
  counter.count += 2;
  open(1);
  reading.counts.sessions = 0;
  EXPECT_EQ(round(), 1);
}

TEST_F(Counting, SessionsWithNoAllocationAreCountedUpToTheCapacity) {
  open(12);
  EXPECT_EQ(round(), 10);
  reading.counts.sessions = 9;
  EXPECT_EQ(round(), 9);
}

TEST_F(Counting, ADecrementThatNeverArrivedIsMadeGoodLater) {
  open(2);
  EXPECT_EQ(round(), 2);
  reading.counts.sessions = 1;
  EXPECT_EQ(session_counter.correction(reading, counter, now), -1);
  EXPECT_EQ(round(), 2) << "it could as well have arrived, and been followed by an allocation";
  now += seconds(30);
  EXPECT_EQ(round(), 1);
}

TEST_F(Counting, AnIncrementThatNeverArrivedHidesNoAllocation) {
  open(1);
  EXPECT_EQ(session_counter.correction(reading, counter, now), 1);
  counter.count += 1;
  EXPECT_EQ(round(), 2);
}

}  // namespace
}  // namespace nightshift::ops::agones::THIS_FILE

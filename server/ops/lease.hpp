// A lease holds one unit of a limited resource for as long as the lease exists.
#pragma once

#include <memory>
#include <utility>

namespace nightshift::ops {

class Lease {
 public:
  Lease() = default;
  explicit Lease(std::shared_ptr<int> count) : count_(std::move(count)) { ++*count_; }
  Lease(Lease&&) noexcept = default;
  Lease& operator=(Lease&& other) noexcept {
    std::swap(count_, other.count_);
    return *this;
  }
  ~Lease() {
    if (count_) --*count_;
  }

 private:
  std::shared_ptr<int> count_;
};

}  // namespace nightshift::ops

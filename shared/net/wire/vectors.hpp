// Converts points and sizes to and from protobuf.
#pragma once

#include "proto/world.pb.h"
#include "shared/net/wire/checked.hpp"

namespace nightshift::net {

inline void to_proto(glm::vec3 vector, pb::Vec3& out) {
  out.set_x(vector.x);
  out.set_y(vector.y);
  out.set_z(vector.z);
}

// Throws BadMessage.
inline glm::vec3 from_proto(const pb::Vec3& vector, float low = -largest_wire_number,
                            float high = largest_wire_number) {
  return {checked(vector.x(), low, high), checked(vector.y(), low, high),
          checked(vector.z(), low, high)};
}

}  // namespace nightshift::net

#include "server/ai/nav_mesh.hpp"

#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>
#include <DetourNode.h>
#include <Recast.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include "shared/world/furnishings.hpp"

namespace nightshift::ai {
namespace {

constexpr float cell_size = 0.1F;
constexpr float cell_height = 0.05F;
constexpr float steepest_slope_degrees = 45;
constexpr int max_polygon_sides = DT_VERTS_PER_POLYGON;
constexpr int least_search_nodes = 512;
constexpr int most_search_nodes = 32768;
constexpr int max_route_polygons = 256;
constexpr int max_corners = 8;

template <typename Thing>
std::unique_ptr<Thing, void (*)(Thing*)> owned(Thing* thing, void (*release)(Thing*)) {
  if (thing == nullptr) throw std::bad_alloc();
  return {thing, release};
}

void require(bool holds) {
  if (!holds)
    throw std::invalid_argument("no paths can be made: it has too little floor, or too much");
}

int cells(float length, float cell) { return static_cast<int>(std::ceil(length / cell - 0.01F)); }

// Corner i is on the right if bit 0 of i is set, at the front for bit 1, and on top for bit 2.
std::array<glm::vec3, 8> corners_of(const Block& block) {
  const glm::vec2 ahead = heading(block.yaw);
  const glm::vec3 front = glm::vec3(ahead.x, 0, ahead.y) * (block.size.z / 2);
  const glm::vec3 right = glm::vec3(-ahead.y, 0, ahead.x) * (block.size.x / 2);
  std::array<glm::vec3, 8> corners{};
  for (unsigned i = 0; i < corners.size(); ++i) {
    const bool at_front = (i & 2U) != 0;
    const bool raised = (i & 4U) != 0 && (at_front || !block.ramp);
    corners[i] = block.at + ((i & 1U) != 0 ? right : -right) + (at_front ? front : -front) +
                 glm::vec3(0, raised ? block.size.y : 0, 0);
  }
  return corners;
}

void rasterise(rcContext& context, const Block& block, bool walkable, int climb,
               rcHeightfield& field) {
  constexpr int count = 12;
  constexpr std::array triangles{4, 5, 7, 4, 7, 6, 0, 3, 1, 0, 2, 3, 0, 1, 5, 0, 5, 4,
                                 2, 7, 3, 2, 6, 7, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};
  const std::array<glm::vec3, 8> corners = corners_of(block);
  const auto* vertices = reinterpret_cast<const float*>(corners.data());
  std::array<unsigned char, count> areas{};
  if (walkable)
    rcMarkWalkableTriangles(&context, steepest_slope_degrees, vertices, 8, triangles.data(), count,
                            areas.data());
  require(rcRasterizeTriangles(&context, vertices, 8, triangles.data(), areas.data(), count, field,
                               climb));
}

// The free space above every surface that a body could stand on.
auto open_space(rcContext& context, const Level& level, const Physique& physique) {
  glm::vec3 low(max_level_extent);
  glm::vec3 high(-max_level_extent);
  for (const Block& block : level.blocks) {
    for (const glm::vec3 corner : corners_of(block)) {
      for (int axis = 0; axis < 3; ++axis) {
        low[axis] = std::min(low[axis], std::max(corner[axis], -max_level_extent));
        high[axis] = std::max(high[axis], std::min(corner[axis], max_level_extent));
      }
    }
  }
  require(low.x < high.x && low.z < high.z);
  high.y += physique.height;
  const int height = cells(physique.height, cell_height);
  const int climb = cells(physique.step_height, cell_height);

  const auto field = owned(rcAllocHeightfield(), rcFreeHeightField);
  require(rcCreateHeightfield(&context, *field, cells(high.x - low.x, cell_size),
                              cells(high.z - low.z, cell_size), &low.x, &high.x, cell_size,
                              cell_height));
  for (const Block& block : level.blocks) {
    // A building's roofs would double the work, and nobody can get onto them.
    const bool roof = !level.rooms.empty() && block.kind == "ceiling";
    if (!block.door) rasterise(context, block, !roof, climb, *field);
  }
  rcFilterWalkableLowHeightSpans(&context, height, *field);
  auto space = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
  require(rcBuildCompactHeightfield(&context, height, climb, *field, *space));
  require(rcErodeWalkableArea(&context, cells(physique.radius, cell_size), *space));
  return space;
}

// Whether a body that stands here would touch a block.
bool would_touch(const Block& block, const Physique& physique, glm::vec3 feet) {
  return feet.y < block.at.y + block.size.y && feet.y + physique.height > block.at.y &&
         distance_to_block(block, feet) < physique.radius + cell_size;
}

// Polygons never span two areas. So the floor round each door, and round each two that overlap,
// gets an area that differs from its neighbours'.
void mark_gates(const Level& level, const Physique& physique, rcCompactHeightfield& space) {
  const glm::vec3 origin(space.bmin[0], space.bmin[1], space.bmin[2]);
  unsigned number = 0;
  for (const Block& block : level.blocks) {
    if (!block.door) continue;
    ++number;
    const float reach = glm::length(flat(block.size)) / 2 + physique.radius + cell_size;
    const glm::ivec2 low((flat(block.at - origin) - reach) / cell_size);
    const glm::ivec2 high((flat(block.at - origin) + reach) / cell_size);
    for (int z = std::max(low.y, 0); z <= std::min(high.y, space.height - 1); ++z) {
      for (int x = std::max(low.x, 0); x <= std::min(high.x, space.width - 1); ++x) {
        const rcCompactCell& cell = space.cells[x + z * space.width];
        for (int span = cell.index; span < cell.index + cell.count; ++span) {
          const glm::vec3 feet =
              origin + (glm::vec3(x, space.spans[span].y, z) + glm::vec3(0.5F, 0, 0.5F)) *
                           glm::vec3(cell_size, cell_height, cell_size);
          unsigned char& area = space.areas[span];
          if (area == RC_NULL_AREA || !would_touch(block, physique, feet)) continue;
          area = static_cast<unsigned char>(1 + (area * 17U + number) % (RC_WALKABLE_AREA - 2U));
        }
      }
    }
  }
}

dtPolyRef nearest_polygon(const dtNavMeshQuery& query, const dtQueryFilter& filter,
                          glm::vec3& point) {
  // Wide enough to reach the mesh from a corner, and low enough to miss other floors.
  const glm::vec3 extent(2.5F, 0.9F, 2.5F);
  const glm::vec3 centre = point;
  dtPolyRef polygon = 0;
  // Most points are on the mesh, and for those a narrow search gives the same answer sooner.
  const glm::vec3 narrow(cell_size, extent.y, cell_size);
  bool is_over = false;
  query.findNearestPoly(&centre.x, &narrow.x, &filter, &polygon, &point.x, &is_over);
  const float climb = query.getAttachedNavMesh()->getTile(0)->header->walkableClimb;
  if (polygon == 0 || !is_over || std::abs(point.y - centre.y) > climb)
    query.findNearestPoly(&centre.x, &extent.x, &filter, &polygon, &point.x);
  return polygon;
}

}  // namespace

NavMesh::NavMesh(const Level& level, const Physique& physique, bool gates)
    : mesh_(owned(dtAllocNavMesh(), dtFreeNavMesh)) {
  rcContext context(false);
  const auto space = open_space(context, level, physique);
  if (gates) mark_gates(level, physique, *space);
  constexpr int least_region_cells = 8;
  constexpr std::size_t few_blocks = 100;
  if (!gates && level.rooms.empty() && level.blocks.size() <= few_blocks) {
    require(rcBuildLayerRegions(&context, *space, 0, least_region_cells));
  } else {
    // Partitioned into layers, a cluttered level has a few huge contours, which take cubic time to
    // triangulate.
    constexpr int merged_below_cells = 400;
    require(rcBuildDistanceField(&context, *space));
    require(rcBuildRegions(&context, *space, 0, least_region_cells, merged_below_cells));
  }

  constexpr float edge_error_cells = 1.1F;
  const auto contours = owned(rcAllocContourSet(), rcFreeContourSet);
  require(rcBuildContours(&context, *space, edge_error_cells, 0, *contours));
  const auto polygons = owned(rcAllocPolyMesh(), rcFreePolyMesh);
  require(rcBuildPolyMesh(&context, *contours, max_polygon_sides, *polygons));
  std::fill_n(polygons->flags, polygons->npolys, 1);

  // A polygon may span a ramp and a floor; the detail mesh gives the true height within it.
  constexpr float sample_gap = 1.0F;
  constexpr float height_error = 0.35F;
  const auto detail = owned(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
  require(rcBuildPolyMeshDetail(&context, *polygons, *space, sample_gap, height_error, *detail));

  dtNavMeshCreateParams params{};
  params.verts = polygons->verts;
  params.vertCount = polygons->nverts;
  params.polys = polygons->polys;
  params.polyFlags = polygons->flags;
  params.polyAreas = polygons->areas;
  params.polyCount = polygons->npolys;
  params.nvp = polygons->nvp;
  params.detailMeshes = detail->meshes;
  params.detailVerts = detail->verts;
  params.detailVertsCount = detail->nverts;
  params.detailTris = detail->tris;
  params.detailTriCount = detail->ntris;
  std::ranges::copy(polygons->bmin, params.bmin);
  std::ranges::copy(polygons->bmax, params.bmax);
  params.walkableHeight = physique.height;
  params.walkableRadius = physique.radius;
  params.walkableClimb = physique.step_height;
  params.cs = cell_size;
  params.ch = cell_height;
  params.buildBvTree = true;

  unsigned char* data = nullptr;
  int size = 0;
  require(dtCreateNavMeshData(&params, &data, &size));
  require(dtStatusSucceed(mesh_->init(data, size, DT_TILE_FREE_DATA)));
  if (gates) find_thresholds(level, physique);
}

void NavMesh::find_thresholds(const Level& level, const Physique& physique) {
  const dtMeshTile& tile = *detour()->getTile(0);
  std::vector<std::pair<int, glm::vec3>> middles;
  for (int index = 0; index < tile.header->polyCount; ++index) {
    const dtPoly& polygon = tile.polys[index];
    if (polygon.getArea() == RC_WALKABLE_AREA) continue;
    glm::vec3 sum(0);
    for (const std::size_t vertex : std::span(polygon.verts, polygon.vertCount))
      sum +=
          glm::vec3(tile.verts[3 * vertex], tile.verts[3 * vertex + 1], tile.verts[3 * vertex + 2]);
    middles.emplace_back(index, sum / static_cast<float>(polygon.vertCount));
  }
  DoorSet furniture;
  std::size_t door = 0;
  for (const Block& block : level.blocks) {
    if (!block.door) continue;
    for (const auto& [polygon, middle] : middles) {
      if (would_touch(block, physique, middle)) thresholds_.push_back({door, polygon});
    }
    furniture[door++] = can_fall(block);
  }
  *this = barring(furniture);
}

NavMesh NavMesh::barring(const DoorSet& doors) const {
  NavMesh copy = *this;
  copy.barred_ = doors;
  if (thresholds_.empty()) return copy;
  const dtMeshTile& tile = *detour()->getTile(0);
  auto* data =
      static_cast<unsigned char*>(dtAlloc(static_cast<std::size_t>(tile.dataSize), DT_ALLOC_PERM));
  if (data == nullptr) throw std::bad_alloc();
  std::copy_n(tile.data, tile.dataSize, data);
  copy.mesh_ = owned(dtAllocNavMesh(), dtFreeNavMesh);
  require(dtStatusSucceed(copy.mesh_->init(data, tile.dataSize, DT_TILE_FREE_DATA)));
  dtPoly* polygons = copy.detour()->getTile(0)->polys;
  for (const auto& [door, polygon] : thresholds_) polygons[polygon].flags = 1;
  for (const auto& [door, polygon] : thresholds_) {
    if (doors[door]) polygons[polygon].flags = 0;
  }
  return copy;
}

PathFinder::PathFinder(NavMesh mesh)
    : mesh_(std::move(mesh)), query_(owned(dtAllocNavMeshQuery(), dtFreeNavMeshQuery)) {
  prepare_query();
}

void PathFinder::bar(const DoorSet& doors) {
  if (doors == mesh_.barred()) return;
  mesh_ = mesh_.barring(doors);
  prepare_query();
}

void PathFinder::prepare_query() {
  if (mesh_.detour() == nullptr) return;
  // A route to another floor may have to try every polygon.
  const int nodes = std::clamp(mesh_.detour()->getTile(0)->header->polyCount + 1,
                               least_search_nodes, most_search_nodes);
  if (dtStatusFailed(query_->init(mesh_.detour(), nodes))) throw std::bad_alloc();
}

void PathFinder::find(glm::vec3 from, glm::vec3 to, std::vector<glm::vec3>& corners) const {
  std::array<glm::vec3, max_corners + 1> points;
  const std::size_t count = search(from, to, points).points;
  corners.assign(points.begin() + (count > 1 ? 1 : 0), points.begin() + count);
}

PathFinder::Measure PathFinder::measure(glm::vec3 from, glm::vec3 to) const {
  constexpr float stride = 1;
  std::array<glm::vec3, max_route_polygons + 1> points;
  const auto [count, polygons] = search(from, to, points);
  if (count == 0) return {std::nullopt, polygons};
  const glm::vec3 end = points[count - 1];
  if (flat_distance(from, points[0]) > stride || flat_distance(end, to) > stride ||
      std::abs(end.y - to.y) > 2 * stride) {
    return {std::nullopt, polygons};
  }
  float length = flat_distance(from, points[0]) + flat_distance(end, to);
  for (std::size_t index = 1; index < count; ++index)
    length += glm::distance(points[index - 1], points[index]);
  return {length, polygons};
}

PathFinder::Search PathFinder::search(glm::vec3 from, glm::vec3 to,
                                      std::span<glm::vec3> points) const {
  if (mesh_.detour() == nullptr) return {};
  const dtQueryFilter filter;
  const dtPolyRef first = nearest_polygon(*query_, filter, from);
  const dtPolyRef last = nearest_polygon(*query_, filter, to);
  if (first == 0 || last == 0) return {};

  std::array<dtPolyRef, max_route_polygons> route;
  int length = 0;
  // The search goes from the midpoint of one edge to the next, and so can miss a clear straight
  // line.
  float hit = 0;
  glm::vec3 normal(0);
  query_->raycast(first, &from.x, &to.x, &filter, &hit, &normal.x, route.data(), &length,
                  max_route_polygons);
  if (hit >= 1 && length > 0 && route[static_cast<std::size_t>(length - 1)] == last) {
    points[0] = from;
    points[1] = to;
    return {2, length};
  }

  query_->findPath(first, last, &from.x, &to.x, &filter, route.data(), &length, max_route_polygons);
  const int visited = query_->getNodePool()->getNodeCount();
  if (length == 0) return {0, visited};
  int count = 0;
  query_->findStraightPath(&from.x, &to.x, route.data(), length,
                           reinterpret_cast<float*>(points.data()), nullptr, nullptr, &count,
                           static_cast<int>(points.size()));
  return {static_cast<std::size_t>(count), visited};
}

}  // namespace nightshift::ai

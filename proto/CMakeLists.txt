set(schemas world protocol replay discovery)
list(TRANSFORM schemas APPEND .proto OUTPUT_VARIABLE inputs)
list(TRANSFORM schemas APPEND .pb.cc OUTPUT_VARIABLE sources)
list(TRANSFORM schemas APPEND .pb.h OUTPUT_VARIABLE headers)

add_custom_command(OUTPUT ${sources} ${headers}
  COMMAND protobuf::protoc --cpp_out=${CMAKE_CURRENT_BINARY_DIR} ${inputs}
  DEPENDS ${inputs}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)

# Included as "proto/world.pb.h", and as system headers: their warnings are not ours to mend.
add_library(proto STATIC ${sources})
target_include_directories(proto SYSTEM PUBLIC ${PROJECT_BINARY_DIR})
target_link_libraries(proto PUBLIC protobuf::libprotobuf-lite)

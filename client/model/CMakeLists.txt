add_library(model INTERFACE)
target_link_libraries(model INTERFACE world)

# Torch's own package file demands the CUDA toolkit of a CUDA build, though only its libraries are needed.
find_path(LIBTORCH_INCLUDE_DIR ATen/ATen.h REQUIRED)
add_library(libtorch INTERFACE IMPORTED GLOBAL)
target_include_directories(libtorch INTERFACE ${LIBTORCH_INCLUDE_DIR})
foreach(name torch_cpu c10)
    find_library(LIBTORCH_${name} ${name} REQUIRED)
    target_link_libraries(libtorch INTERFACE ${LIBTORCH_${name}})
endforeach()

# No code names this library: loading it registers the CUDA kernels.
find_library(LIBTORCH_torch_cuda torch_cuda)
if(LIBTORCH_torch_cuda)
    target_link_libraries(libtorch INTERFACE "-Wl,--push-state,--no-as-needed,${LIBTORCH_torch_cuda},--pop-state")
endif()

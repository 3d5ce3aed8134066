name: taxoscope
channels:
  - conda-forge
  - nodefaults
dependencies:
  # ./run swaps this build for the CUDA one when it finds an NVIDIA driver. The MKL build would do, but MKL's licence
  # and FFmpeg's exclude each other from one package.
  - libtorch=2.13.*=cpu_generic*
  - libopenblas=*=openmp* # it then keeps to the one thread of each lane
  - onednn=3.13.*
  - qt6-main=6.12.*
  - libopencv=5.0.*
  - libcurl=8.23.*
  - nlohmann_json=3.12.*
  - cli11=2.7.*
  - libsqlite=3.*
  - libsentencepiece=0.2.*
  - libjpeg-turbo=3.*
  - libtiff=4.7.*
  - libheif=1.23.*
  - libraw=0.22.*
  - libexif=0.6.*
  - libhwy=1.4.*
  - xxhash=0.8.*
  - libarchive=3.*
  - pugixml=1.*
  - ffmpeg=8.*
  - libsecret=0.21.*
  - glib=2.* # libsecret's headers need these two
  - zlib=1.*
  - gxx=15.*
  - cmake=4.*
  - ninja=1.*
  - patchelf=0.19.* # these two make the packages
  - xz=5.*
  - ccache=4.*
  - mold=2.*
  - pkg-config=0.29.*
  - libgl-devel=1.*
  - clang-tools=22.*
  - clang-22=22.* # the built-in headers that clang-tidy needs
  - exiftool=13.* # the tests read sidecars with it
  - parallel>=20240000 # and run shards with this

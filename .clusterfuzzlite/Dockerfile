FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04

# The fuzzers use only the headers of these libraries, so the image that runs them needs none of them.
RUN apt-get update && apt-get install -y --no-install-recommends \
    libboost-dev libcli11-dev libfmt-dev libhwy-dev ninja-build nlohmann-json3-dev

COPY . $SRC/gridcheck
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/gridcheck

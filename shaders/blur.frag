uniform sampler2D picture;
varying vec2 v_uv;

#include "neighbourhood.glsl"

void main() {
    gl_FragColor = neighbourhood(picture, v_uv);
}

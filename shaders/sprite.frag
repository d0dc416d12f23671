uniform sampler2D picture;

varying vec2 v_uv;
varying vec4 v_tint;

void main() {
    gl_FragColor = v_tint * texture2D(picture, v_uv).r;
}

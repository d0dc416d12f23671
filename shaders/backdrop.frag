uniform sampler2D picture;
varying vec2 v_uv;

void main() {
    gl_FragColor = vec4(texture2D(picture, v_uv).rgb, 1.0);
}
